// Confirms survivors with `canoncheck run`, which shares neither the filter nor the light DOM.

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import { CANONCHECK, digestOf, type Input } from "./inputs.ts";
import type { Mutant } from "./mutants/mutants.ts";

/** Runs a verifier with all these mutants on the vectors with these IDs, or on all, and gives the IDs of those that fail. */
export type Run<Member> = (group: Member[], ids?: string[]) => Promise<string[]>;

/** Gives those of a group of survivors that fail the suite after all. One run for each would take hours. */
export async function refuted(group: Mutant[], vectors: Input[], cache: string): Promise<Mutant[]> {
  const grounds = digestOf(JSON.stringify([group, vectors.map(({ digest }) => digest)]));
  const mark = join(cache, `confirmed-${grounds.slice(0, 16)}`);
  const culprits = existsSync(mark) ? [] : await failingAlone(group, runSuite);
  if (culprits.length === 0) {
    writeFileSync(mark, "");
  }
  return culprits;
}

/** Two survivors can fail together. So the member with which one failure first appears is tried apart from the others. */
export async function failingAlone<Member>(
  group: Member[],
  run: Run<Member>,
  ids?: string[],
): Promise<Member[]> {
  const failed = await run(group, ids);
  if (failed.length === 0 || group.length === 1) {
    return failed.length === 0 ? [] : group;
  }
  let [passing, failing] = [0, group.length];
  while (failing - passing > 1) {
    const middle = (passing + failing) >> 1;
    const fails = (await run(group.slice(0, middle), failed.slice(0, 1))).length > 0;
    [passing, failing] = fails ? [passing, middle] : [middle, failing];
  }
  return [
    ...(await failingAlone(group.slice(passing, failing), run, failed)),
    ...(await failingAlone(group.toSpliced(passing, 1), run, failed)),
  ];
}

async function runSuite(group: Mutant[], ids?: string[]): Promise<string[]> {
  const selection = ids === undefined ? ["--tags", "@html"] : ["--run", `^(${ids.join("|")})$`];
  const verifier = [process.execPath, join(import.meta.dir, "verifier.ts"), ...group.map(({ key }) => key)];
  const run = await $`${CANONCHECK} run --format json ${selection} -- ${verifier}`.quiet().nothrow();
  if (run.exitCode > 1) {
    throw new Error(`canoncheck run could not tell: ${run.stderr}`);
  }
  const { results }: { results: { id: string; status: string }[] } = run.json();
  return results.filter(({ status }) => status !== "passed").map(({ id }) => id);
}
