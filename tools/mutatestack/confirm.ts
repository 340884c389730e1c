// Confirms survivors with `canoncheck run`, which shares neither the filter nor the light DOM.

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import { CANONCHECK, digestOf, type Input } from "./inputs.ts";
import type { Mutant } from "./mutants/mutants.ts";

/** Gives those of a group of survivors that fail the suite after all. One run for each would take hours. */
export async function refuted(batch: Mutant[], vectors: Input[], cache: string): Promise<Mutant[]> {
  const grounds = digestOf(JSON.stringify([batch, vectors.map(({ digest }) => digest)]));
  const mark = join(cache, `confirmed-${grounds.slice(0, 16)}`);
  const culprits = existsSync(mark) ? [] : await failing(batch, ["--tags", "@html"]);
  if (culprits.length === 0) {
    writeFileSync(mark, "");
  }
  return culprits;
}

/** Two survivors can still fail together, so a failing group is halved. */
async function failing(batch: Mutant[], selection: string[]): Promise<Mutant[]> {
  const verifier = [process.execPath, join(import.meta.dir, "verifier.ts"), ...batch.map(({ key }) => key)];
  const run = await $`${CANONCHECK} run --format json ${selection} -- ${verifier}`.quiet().nothrow();
  if (run.exitCode === 0) {
    return [];
  }
  if (run.exitCode !== 1) {
    throw new Error(`canoncheck run could not tell: ${run.stderr}`);
  }
  if (batch.length === 1) {
    return batch;
  }
  const { results }: { results: { id: string; status: string }[] } = run.json();
  const failed = results.filter(({ status }) => status !== "passed").map(({ id }) => id);
  const again = ["--run", `^(${failed.join("|")})$`];
  const half = batch.length >> 1;
  return [...(await failing(batch.slice(0, half), again)), ...(await failing(batch.slice(half), again))];
}
