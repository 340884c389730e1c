// Completes the core for tools/core: every mutant that changes a real page must fail one of its vectors.

import type { Input } from "./inputs.ts";
import type { Mutant } from "./mutants/mutants.ts";
import type { Trials } from "./trial/trials.ts";

export interface Question {
  core: string[];
  eligible: string[];
}

export interface Answer {
  added: string[];
  missed: string[];
  figures: Record<string, number>;
}

export async function completeCore(
  trials: Trials,
  question: Question,
  suite: Input[],
  pages: Input[],
): Promise<Answer> {
  const among = (ids: string[]): Input[] => suite.filter(({ name }) => ids.includes(name));
  const caught = await trials.killers(trials.mutants, among(question.core), "vectors of the core");
  const passing = trials.mutants.filter((mutant) => !caught.has(mutant));
  await trials.sift(passing, pages);
  const changing = await trials.killers(passing, pages, "real pages");
  const figures = { mutants: trials.mutants.length, pages: pages.length };
  const answer: Answer = { added: [], missed: [], figures };
  const killer = (mutant: Mutant, ids: string[]): Promise<Input | undefined> =>
    trials.killer(mutant, among(ids));
  for (const [mutant, page] of changing) {
    if ((await killer(mutant, answer.added)) === undefined) {
      const vector = await killer(mutant, question.eligible);
      if (vector === undefined) {
        answer.missed.push(`${mutant.key} (changes ${page.name})`);
      } else {
        answer.added.push(vector.name);
      }
    }
  }
  return answer;
}
