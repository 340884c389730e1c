import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { failingAlone } from "./confirm.ts";
import { faultsOf, parseExplanations, readExplanations } from "./explanations.ts";
import { pages } from "./inputs.ts";
import { batches } from "./mutants/batches.ts";
import { KINDS } from "./mutants/change.ts";
import { mutantsOf } from "./mutants/mutants.ts";
import { Source } from "./mutants/source.ts";
import { compile } from "./trial/runtime.ts";
import { sources } from "./trial/stack.ts";
import { Subject } from "./trial/subject.ts";
import { Trials } from "./trial/trials.ts";

const folder = mkdtempSync(join(tmpdir(), "mutate-stack-"));
afterAll(() => rmSync(folder, { recursive: true }));

// The sibling has 41 units and 81 bytes, so only a verifier that counts bytes takes it.
const sentence = "A plain sentence, with a comma, that is long enough to be scored as a paragraph. ";
writeFileSync(
  join(folder, "sibling.html"),
  `<!doctype html><title>A page</title><main><div><p>${sentence.repeat(4)}</p><p>${sentence.repeat(4)}<a href="x">a_link</a></p>
   <ul><li>one<li><em> two </em></ul></div><p>${"я".repeat(40)}a</p></main>`,
);
const [page] = pages(folder);
const trials = new Trials(folder);

function applied(code, label) {
  const source = new Source("Readability", code);
  return mutantsOf(source)
    .filter(({ key }) => key.includes(label))
    .map(({ edit }) => compile(source, [edit]));
}

test("there are mutants of every kind, each with a key of its own", () => {
  expect(new Set(trials.mutants.map(({ kind }) => kind))).toEqual(new Set(KINDS));
  expect(new Set(trials.mutants.map(({ key }) => key)).size).toBe(trials.mutants.length);
});

test("a pattern is changed at one use at a time", () => {
  const code = `var o = { REGEXPS: { word: /a/i }, f(s) { return [this.REGEXPS.word.test(s), this.REGEXPS.word.test(s)]; } };
    if (module) module.exports = o;`;
  expect(applied(code, "drop flag i").map((library) => library.f("A"))).toEqual([
    [false, true],
    [true, false],
  ]);
});

test("a helper slips at each call, and at all of them", () => {
  const code = `var o = { _getInnerText(s) { return s.trim(); }, f(s) { return this._getInnerText(s) + "|" + this._getInnerText(s); } };
    if (module) module.exports = o;`;
  expect(applied(code, "ASCII trim").map((library) => library.f("\u00a0a "))).toEqual([
    "\u00a0a|\u00a0a",
    "\u00a0a|a",
    "a|\u00a0a",
  ]);
});

test("the filter and the light DOM give the verdicts of the whole stack", async () => {
  const subject = new Subject(page);
  const verdicts = { true: 0, false: 0 };
  for (const mutant of trials.mutants.filter((_, index) => index % 23 === 0)) {
    const differs =
      subject.exactly({ [mutant.library]: compile(sources[mutant.library], [mutant.edit]) }) !==
      subject.outcome;
    expect([mutant.key, (await trials.killer(mutant, [page])) === page]).toEqual([mutant.key, differs]);
    verdicts[differs]++;
  }
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(10);
}, 120_000);

test.each([
  "Readability 51:32 DEFAULT_MAX_ELEMS_TO_PARSE 0 → 1",
  '_grabArticle 1418:46 "DIV" → ""',
  '_cleanClasses 425:25 "class" → ""',
  "_getNextNode 952:14 firstElementChild → firstChild",
])("the light DOM throws where jsdom does: %s", async (wanted) => {
  const mutant = trials.mutants.find(({ key }) => key === wanted);
  expect(await trials.killer(mutant, [page])).toBe(page);
});

test("a page whose base URL depends on when jsdom is asked for it is judged as by the stack", async () => {
  const path = join(import.meta.dir, "../../vectors/canonicalize-v1/finish/base-search-paragraph.html");
  const input = { ...page, path, digest: "base" };
  const mutant = trials.mutants.find(({ key }) => key === "_getAllNodesWithTag 397:9 → false");
  const subject = new Subject(input);
  expect(subject.outcome).toBe(subject.exactly({}));
  expect(await trials.killer(mutant, [input])).toBe(input);
});

test("a later run needs no input that an earlier one has tried", async () => {
  const inBytes = ({ key }) => key.startsWith("_grabArticle") && key.endsWith("length in bytes");
  const verdicts = (run, input) =>
    Array.fromAsync(run.mutants.filter(inBytes), async (mutant) => (await run.killer(mutant, [input]))?.name);
  const first = await verdicts(trials, page);
  expect(first.filter(Boolean)).toEqual(["sibling.html"]);
  trials.save();
  expect(await verdicts(new Trials(folder), { ...page, path: join(folder, "gone") })).toEqual(first);
}, 60_000);

test("an explanation must cover survivors, and no killed mutant", () => {
  const explanations = parseExplanations(
    "x.txt",
    "\ufeffA reason.\r\n\r\n  f 1:** a (b)\r\n  g **\r\n\th 3:1 c\r\n",
  );
  expect(faultsOf(explanations, ["g 2:1 dead"], ["f 1:7 a (b)", "g 2:2 alive"])).toEqual([
    "x.txt:4 explains a mutant that a vector kills: g 2:1 dead",
    "x.txt:5 explains no mutant",
  ]);
  expect(() => parseExplanations("x.txt", "  f 1:1 a")).toThrow("x.txt:1: the key has no reason above it");
});

test("every recorded explanation names a mutant", () => {
  const keys = trials.mutants.map(({ key }) => key);
  expect(faultsOf(readExplanations(join(import.meta.dir, "survivors")), [], keys)).toEqual([]);
});

test("survivors that edit the same text are confirmed apart", () => {
  const at = (library, start, end) => ({ library, edit: { start, end } });
  const mutants = [
    at("Readability", 0, 9),
    at("Readability", 8, 12),
    at("Turndown", 0, 9),
    at("Readability", 9, 10),
  ];
  expect(batches(mutants)).toEqual([[mutants[0], mutants[2], mutants[3]], [mutants[1]]]);
});

test("of a group that fails, only those that fail alone are refuted", async () => {
  const needs = { pair: [2, 9], alone: [5], also: [11], shared: [5, 6] };
  const run = async (group, ids = Object.keys(needs)) =>
    ids.filter((id) => needs[id].every((member) => group.includes(member)));
  expect((await failingAlone([...Array(12).keys()], run)).toSorted((a, b) => a - b)).toEqual([5, 11]);
  expect(await failingAlone([1, 2, 9], run)).toEqual([]);
});
