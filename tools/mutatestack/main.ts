// Mutation testing of Readability and Turndown. docs/mutation.md is the manual. Run it from the root of a checkout.

import { mkdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { choose, targetsOf } from "./choose.ts";
import { refuted } from "./confirm.ts";
import { completeCore } from "./core.ts";
import { faultsOf, readExplanations } from "./explanations.ts";
import { type Input, pages, vectors } from "./inputs.ts";
import type { Mutant } from "./mutants/mutants.ts";
import { basis, FOLDER, save } from "./record.ts";
import { sources } from "./trial/stack.ts";
import { Trials } from "./trial/trials.ts";

const CACHE = ".cache/mutate-stack";

/** Every mutant is tried on this many of the real pages, and only the survivors on the larger ones. */
const SMALLEST_PAGES = 120;

/** The group of the vectors that were chosen from generated pages. */
const WEB_GROUP = "web/";

const OPTIONS = {
  pages: { type: "string" },
  generated: { type: "string", multiple: true },
  choose: { type: "string" },
  core: { type: "boolean" },
  all: { type: "boolean" },
} as const;

type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

function shown({ key, library, line }: Mutant): string {
  return `${key}\n\t${library}:${line}: ${sources[library].text.split("\n")[line - 1]?.trim().slice(0, 120)}`;
}

/** Prints what needs attention, and says whether nothing does. */
async function measure(trials: Trials, prefixes: string[], options: Options): Promise<boolean> {
  const isWhole = prefixes.length === 0;
  const mutants = trials.mutants.filter(
    ({ key }) => isWhole || prefixes.some((prefix) => key.startsWith(prefix)),
  );
  if (mutants.length === 0) {
    throw new Error(`no mutant's key starts with ${prefixes.join(" or ")}`);
  }
  const explanations = readExplanations(`${FOLDER}/survivors`).filter(
    ({ covers }) => isWhole || mutants.some(({ key }) => covers(key)),
  );
  const realPages = options.pages === undefined ? [] : pages(options.pages);
  const generated = (options.generated ?? []).flatMap(pages);
  const measuredOn = isWhole && realPages.length > 0 ? await basis() : undefined;
  const suite = await vectors(CACHE);

  const killed = await trials.killers(mutants, suite, "vectors");
  const survivors = mutants.filter((mutant) => !killed.has(mutant));
  const unexplained = survivors.filter(({ key }) => !explanations.some(({ covers }) => covers(key)));
  const others = [...generated, ...realPages];
  await trials.sift(survivors, others);
  const missed = await trials.killers(survivors, others, "pages");
  const keys = (members: Iterable<Mutant>): string[] => Array.from(members, ({ key }) => key);
  const faults = [
    ...unexplained.map((mutant) => `unexplained: ${shown(mutant)}`),
    ...Array.from(missed, ([mutant, { path }]) => `${path} kills a survivor: ${shown(mutant)}`),
    ...faultsOf(explanations, keys(killed.keys()), keys(survivors)),
  ];
  for (const line of [...(options.all ? survivors.map(shown) : []), ...faults]) {
    console.log(line);
  }
  const explained = survivors.length - unexplained.length;
  console.log(
    `${mutants.length} mutants: ${killed.size} killed, ${explained} explained, ${unexplained.length} unexplained`,
  );
  if (faults.length > 0 || measuredOn === undefined) {
    return faults.length === 0;
  }

  const smallest = realPages.slice(0, SMALLEST_PAGES);
  const webPages = suite.filter(({ name }) => name.startsWith(WEB_GROUP));
  const real = await trials.killers(mutants, smallest, "of the smallest real pages");
  const web = await trials.killers([...real.keys()], webPages, "generated pages among the vectors");
  trials.save();
  if (!(await confirm(await trials.compatible(survivors, webPages[0] as Input), suite))) {
    return false;
  }
  const counts = {
    realPages: realPages.length,
    smallestPages: smallest.length,
    generatedPages: generated.length,
    webPages: webPages.length,
  };
  save({ mutants, killed, real, web, counts }, measuredOn);
  return true;
}

/** Prints each survivor that `canoncheck run` kills, and says whether there is none. */
async function confirm(groups: Mutant[][], suite: Input[]): Promise<boolean> {
  let isConfirmed = true;
  for (const [index, group] of groups.entries()) {
    console.error(`Confirming group ${index + 1} of ${groups.length}, with ${group.length} survivors`);
    for (const mutant of await refuted(group, suite, CACHE)) {
      console.log(
        `canoncheck run kills a survivor, so the filter or the light DOM is wrong: ${shown(mutant)}`,
      );
      isConfirmed = false;
    }
  }
  return isConfirmed;
}

/** Prints the paths of the generated pages that would make the best vectors. */
async function choosePages(
  trials: Trials,
  { pages: folder, generated, choose: count }: Options,
): Promise<boolean> {
  if (folder === undefined || generated === undefined || !(Number(count) > 0)) {
    throw new Error("--choose needs a number of pages, --pages and --generated");
  }
  const candidates = generated.flatMap(pages);
  const smallest = pages(folder).slice(0, SMALLEST_PAGES);
  const real = await trials.killers(trials.mutants, smallest, "of the smallest real pages");
  const killed = await trials.killers(trials.mutants, await vectors(CACHE), "vectors");
  const targets = await targetsOf(trials, candidates, new Set([...real.keys(), ...killed.keys()]), real);
  for (const { path } of choose(candidates, targets, Number(count))) {
    console.log(path);
  }
  return true;
}

/** Answers the question of tools/core on stdin. */
async function answerForCore(trials: Trials, { pages: folder }: Options): Promise<boolean> {
  if (folder === undefined) {
    throw new Error("--core needs --pages");
  }
  const answer = await completeCore(trials, await Bun.stdin.json(), await vectors(CACHE), pages(folder));
  console.log(JSON.stringify(answer));
  return true;
}

try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  mkdirSync(CACHE, { recursive: true });
  const trials = new Trials(CACHE);
  const job = values.choose ? choosePages : values.core ? answerForCore : undefined;
  const passed = await (job?.(trials, values) ?? measure(trials, positionals, values));
  trials.save();
  process.exitCode = passed ? 0 : 1;
} catch (error) {
  console.error(`mutate-stack: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
