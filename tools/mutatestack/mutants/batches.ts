import type { Mutant } from "./mutants.ts";

/** Groups mutants so that no two in a group edit the same text, and so that each group `agrees`. */
export function batches(mutants: Mutant[], agrees: (group: Mutant[]) => boolean = () => true): Mutant[][] {
  const groups: Mutant[][] = [];
  for (const mutant of mutants) {
    const overlaps = ({ library, edit }: Mutant): boolean =>
      library === mutant.library && edit.start < mutant.edit.end && mutant.edit.start < edit.end;
    const group = groups.find((members) => !members.some(overlaps) && agrees([...members, mutant]));
    if (group === undefined) {
      groups.push([mutant]);
    } else {
      group.push(mutant);
    }
  }
  return groups;
}
