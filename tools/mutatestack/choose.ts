// Chooses, among generated pages, those that kill most mutants.

import { digestOf, type Input } from "./inputs.ts";
import type { Mutant } from "./mutants/mutants.ts";
import type { Trials } from "./trial/trials.ts";

/** A mutant that this many of the first pages kill is killed by any choice, and is tried no further. */
const COMMON = { killers: 12, among: 120 };

/** What each further page that kills a mutant is worth, as a share of the page before. */
const REPEAT_WORTH = 0.25;

/** How much more a mutant counts if it changes a real page. */
const REAL_WORTH = 10;

/** Half of the mutants take no part in the choice, so that they can measure it. */
export function isHeldOut({ key }: Pick<Mutant, "key">): boolean {
  return Number.parseInt(digestOf(key).charAt(0), 16) % 2 === 1;
}

export interface Target {
  worth: number;
  killers: Set<Input>;
}

/** `killable` holds the mutants that some input is known to kill, and `real` those that a real page does. */
export async function targetsOf(
  trials: Trials,
  candidates: Input[],
  killable: Set<Mutant>,
  real: ReadonlyMap<Mutant, Input>,
): Promise<Target[]> {
  const mixed = candidates.toSorted((a, b) => (a.digest < b.digest ? -1 : 1));
  const targets: Target[] = [];
  for (const mutant of [...killable].filter((candidate) => !isHeldOut(candidate))) {
    const killers = new Set<Input>();
    for await (const page of trials.likelyKillers(mutant, mixed)) {
      if (killers.add(page).size === COMMON.killers && mixed.indexOf(page) < COMMON.among) {
        killers.clear();
        break;
      }
    }
    targets.push({ worth: real.has(mutant) ? REAL_WORTH : 1, killers });
  }
  return targets;
}

/** Takes the page that is worth most for its size, again and again. */
export function choose(candidates: Input[], targets: Target[], count: number): Input[] {
  const left = new Map(candidates.map((page) => [page, targets.filter(({ killers }) => killers.has(page))]));
  const worth = new Map(targets.map((target) => [target, target.worth]));
  const value = ([page, killed]: [Input, Target[]]): number =>
    killed.reduce((sum, target) => sum + (worth.get(target) ?? 0), 0) / Math.sqrt(page.size);
  const chosen: Input[] = [];
  while (chosen.length < count && left.size > 0) {
    const [page, killed] = [...left].reduce((best, entry) => (value(entry) > value(best) ? entry : best));
    for (const target of killed) {
      worth.set(target, (worth.get(target) ?? 0) * REPEAT_WORTH);
    }
    left.delete(page);
    chosen.push(page);
  }
  return chosen;
}
