import type { Mutant } from "./mutants.ts";

/** Groups mutants so that no two in a group edit the same text. */
export function batches(mutants: Mutant[]): Mutant[][] {
  const groups: Mutant[][] = [];
  for (const mutant of mutants) {
    const overlaps = ({ library, edit }: Mutant): boolean =>
      library === mutant.library && edit.start < mutant.edit.end && mutant.edit.start < edit.end;
    const group = groups.find((members) => !members.some(overlaps));
    if (group === undefined) {
      groups.push([mutant]);
    } else {
      group.push(mutant);
    }
  }
  return groups;
}
