// Saves the results of a full run as figures for the docs.

import { basisOf, writeRecord } from "../record/record.ts";
import { isHeldOut } from "./choose.ts";
import type { Input } from "./inputs.ts";
import { KINDS } from "./mutants/change.ts";
import type { Mutant } from "./mutants/mutants.ts";

export const FOLDER = "tools/mutatestack";

const SOURCES = [
  `${FOLDER}/mutants`,
  `${FOLDER}/trial/runtime.ts`,
  "reference/javascript/package-lock.json",
  "tools/agreement/pages.tsv",
];

export interface Results {
  mutants: Mutant[];
  /** For each mutant that one kills, a vector. */
  killed: Map<Mutant, Input>;
  /** The same for the smallest real pages. */
  real: Map<Mutant, Input>;
  /** The same for the generated pages among the vectors, tried on the mutants in `real`. */
  web: Map<Mutant, Input>;
  counts: Record<"realPages" | "smallestPages" | "generatedPages" | "webPages", number>;
}

export async function basis(): Promise<unknown> {
  return await basisOf(SOURCES);
}

export function figuresOf({ mutants, killed, real, web, counts }: Results): object {
  const row = (name: string, members: Mutant[]): object => {
    const dead = members.filter((mutant) => killed.has(mutant)).length;
    const changing = members.filter((mutant) => real.has(mutant)).length;
    return {
      name,
      mutants: members.length,
      killed: dead,
      explained: members.length - dead,
      changeRealPages: changing,
    };
  };
  const share = (members: Mutant[]): object => ({
    mutants: members.length,
    killed: members.filter((mutant) => web.has(mutant)).length,
  });
  const changing = [...real.keys()];
  return {
    ...counts,
    total: row("All", mutants),
    libraries: [...Map.groupBy(mutants, ({ library }) => library)].map(([name, members]) =>
      row(name, members),
    ),
    kinds: KINDS.map((name) =>
      row(
        name,
        mutants.filter(({ kind }) => kind === name),
      ),
    ),
    web: {
      all: share(changing),
      chosenOn: share(changing.filter((mutant) => !isHeldOut(mutant))),
      heldOut: share(changing.filter(isHeldOut)),
    },
  };
}

export function save(results: Results, measuredOn: unknown): void {
  writeRecord(
    `${FOLDER}/stackMutants.record.json`,
    "make mutate-stack PAGES=DIR",
    measuredOn,
    figuresOf(results),
  );
}
