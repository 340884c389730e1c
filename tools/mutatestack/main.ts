// Mutation testing of Readability and Turndown. tools/README.md is the manual. Run it from the root of a checkout.

import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { $ } from "bun";
import { refuted } from "./confirm.ts";
import { faultsOf, readExplanations } from "./explanations.ts";
import { type Input, pages, vectors } from "./inputs.ts";
import type { Mutant } from "./mutants/mutants.ts";
import { sources } from "./trial/stack.ts";
import { Trials } from "./trial/trials.ts";

const CACHE = ".cache/mutate-stack";
const MEASUREMENT = "tools/measurement/results/stackMutants.json";

const OPTIONS = {
  pages: { type: "string" },
  generated: { type: "string", multiple: true },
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
  const explanations = readExplanations("tools/mutatestack/survivors").filter(
    ({ covers }) => isWhole || mutants.some(({ key }) => covers(key)),
  );
  const realPages = options.pages === undefined ? [] : pages(options.pages);
  const generated = (options.generated ?? []).flatMap(pages);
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
  if (faults.length > 0 || !isWhole || realPages.length === 0) {
    return faults.length === 0;
  }

  trials.save();
  const probe = suite.find(({ name }) => name.startsWith("web/")) as Input;
  if (!(await confirm(await trials.compatible(survivors, probe), suite))) {
    return false;
  }
  await save({ mutants: mutants.length, killed: killed.size, explained, pages: realPages.length });
  return true;
}

/** As measurement.Save does for the tools in Go. */
async function save(figures: Record<string, number>): Promise<void> {
  const commit = (await $`git rev-parse --short=7 HEAD`.text()).trim();
  writeFileSync(`${MEASUREMENT}.tmp`, `${JSON.stringify({ commit, figures }, null, 2)}\n`);
  renameSync(`${MEASUREMENT}.tmp`, MEASUREMENT);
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

/** Prints each mutant that passes the core and changes a page, and says whether there is none. */
async function checkCore(trials: Trials, { pages: folder }: Options): Promise<boolean> {
  if (folder === undefined) {
    throw new Error("--core needs --pages");
  }
  const [core, realPages] = [await vectors(CACHE, ["--tags", "@core"]), pages(folder)];
  const caught = await trials.killers(trials.mutants, core, "vectors of the core");
  const passing = trials.mutants.filter((mutant) => !caught.has(mutant));
  await trials.sift(passing, realPages);
  const missed = await trials.killers(passing, realPages, "real pages");
  for (const [mutant, { name }] of missed) {
    console.log(`passes the core, and changes ${name}: ${shown(mutant)}`);
  }
  return missed.size === 0;
}

try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  mkdirSync(CACHE, { recursive: true });
  const trials = new Trials(CACHE);
  const passed = await (values.core ? checkCore(trials, values) : measure(trials, positionals, values));
  trials.save();
  process.exitCode = passed ? 0 : 1;
} catch (error) {
  console.error(`mutate-stack: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
