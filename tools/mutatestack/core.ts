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
  const changing = await trials.killers(trials.mutants, pages, "real pages");
  const caught = await trials.killers([...changing.keys()], among(question.core), "vectors of the core");
  const answer: Answer = { added: [], missed: [], figures: { changing: changing.size, pages: pages.length } };
  const killer = (mutant: Mutant, ids: string[]): Promise<Input | undefined> =>
    trials.killer(mutant, among(ids));
  for (const [mutant, page] of changing) {
    if (!caught.has(mutant) && (await killer(mutant, answer.added)) === undefined) {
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
