// Answers on which inputs a mutant gives another hash than the stack.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { digestOf, type Input } from "../inputs.ts";
import { batches } from "../mutants/batches.ts";
import { type Mutant, mutantsOf } from "../mutants/mutants.ts";
import { Filter } from "./filter.ts";
import { Journal, State } from "./journal.ts";
import { compile } from "./runtime.ts";
import { type Libraries, sources } from "./stack.ts";
import { Subject } from "./subject.ts";

const SAVE_EVERY_MS = 15_000;

/** How many mutants `sift` tries in one run. */
const AT_ONCE = 16;

/** The files on which a result depends, besides its mutant and its input. */
const GROUNDS = ["../../../reference/javascript/package-lock.json", "runtime.ts", "filter.ts", "lightdom.ts"];

export class Trials {
  readonly mutants: Mutant[] = Object.values(sources).flatMap(mutantsOf);
  private readonly indexes = new Map(this.mutants.map((mutant, index) => [mutant, index]));
  private readonly journal: Journal;
  private readonly subjects = new Map<Input, Subject>();
  private readonly filters = new Map<string, Filter<unknown>>();
  private saved = Date.now();

  constructor(cache: string) {
    const grounds = digestOf(...GROUNDS.map((file) => readFileSync(join(import.meta.dir, file))));
    const digests = this.mutants.map(({ library, edit }) => digestOf(library, JSON.stringify(edit)));
    this.journal = new Journal(join(cache, `${grounds.slice(0, 16)}.sqlite`), digests);
  }

  /** For each mutant that one of the inputs kills, such an input. `what` names the inputs for the log. */
  async killers(mutants: Mutant[], inputs: Input[], what: string): Promise<Map<Mutant, Input>> {
    const found = new Map<Mutant, Input>();
    if (inputs.length > 0) {
      console.error(`Trying ${mutants.length} mutants on ${inputs.length} ${what}`);
      for (const mutant of mutants) {
        const killer = await this.killer(mutant, inputs);
        if (killer !== undefined) {
          found.set(mutant, killer);
        }
      }
    }
    return found;
  }

  /** An input that kills the mutant on the whole stack, if there is one. */
  async killer(mutant: Mutant, inputs: Input[]): Promise<Input | undefined> {
    const index = this.indexes.get(mutant) as number;
    const known = inputs.find(({ digest }) => this.journal.get(index, digest) === State.Differs);
    if (known !== undefined) {
      return known;
    }
    let exchanged: Partial<Libraries> | undefined;
    for await (const input of this.likelyKillers(mutant, inputs)) {
      exchanged ??= build([mutant]);
      const subject = await this.subject(input);
      const differs = subject.exactly(exchanged) !== subject.outcome;
      this.journal.set(index, input.digest, differs ? State.Differs : State.Same);
      await this.pause();
      if (differs) {
        return input;
      }
    }
    return undefined;
  }

  /** The inputs that kill the mutant on the light DOM. */
  private async *likelyKillers(mutant: Mutant, inputs: Input[]): AsyncIterable<Input> {
    const index = this.indexes.get(mutant) as number;
    let exchanged: Partial<Libraries> | undefined;
    for (const input of inputs) {
      if (await this.isUntried(mutant, input)) {
        exchanged ??= build([mutant]);
        const subject = await this.subject(input);
        const differs = subject.quickly(exchanged) !== subject.outcome;
        this.journal.set(index, input.digest, differs ? State.DiffersOnLightDOM : State.Same);
      }
      if (this.journal.get(index, input.digest) !== State.Same) {
        yield input;
      }
    }
    await this.pause();
  }

  /** Tries mutants that are expected to change nothing, many at once. Those that do stay untried. */
  async sift(mutants: Mutant[], inputs: Input[]): Promise<void> {
    for (const members of Map.groupBy(mutants, ({ library }) => library).values()) {
      for (const batch of batches(members)) {
        // Neighbours in the source go to different parts, since one could hide the other.
        const parts = Math.ceil(batch.length / AT_ONCE);
        for (const part of Map.groupBy(batch, (_, position) => position % parts).values()) {
          await this.siftTogether(part, inputs);
        }
      }
    }
  }

  /** Groups survivors so that they do not plainly fail together, as when each drops one of two equal checks. */
  async compatible(survivors: Mutant[], probe: Input): Promise<Mutant[][]> {
    const subject = await this.subject(probe);
    return batches(survivors, (group) => {
      const changed = group.filter(({ library }) => library === group.at(-1)?.library);
      return subject.quickly(build(changed)) === subject.outcome;
    });
  }

  private async siftTogether(batch: Mutant[], inputs: Input[]): Promise<void> {
    if (batch.length < 2) {
      return;
    }
    const exchanged = build(batch);
    for (const [position, input] of inputs.entries()) {
      const untried: Mutant[] = [];
      for (const mutant of batch) {
        if (await this.isUntried(mutant, input)) {
          untried.push(mutant);
        }
      }
      const subject = untried.length > 0 ? await this.subject(input) : undefined;
      if (subject !== undefined && subject.quickly(exchanged) !== subject.outcome) {
        await this.siftTogether(batch.slice(0, batch.length >> 1), inputs.slice(position));
        return await this.siftTogether(batch.slice(batch.length >> 1), inputs.slice(position));
      }
      for (const mutant of untried) {
        this.journal.set(this.indexes.get(mutant) as number, input.digest, State.Same);
      }
    }
    await this.pause();
  }

  private async isUntried(mutant: Mutant, input: Input): Promise<boolean> {
    const index = this.indexes.get(mutant) as number;
    if (this.journal.get(index, input.digest) === State.Unfiltered) {
      this.filter(await this.subject(input), input, mutant.library);
    }
    return this.journal.get(index, input.digest) === State.Untried;
  }

  save(): void {
    this.journal.save();
    this.saved = Date.now();
  }

  private filter(subject: Subject, input: Input, library: Mutant["library"]): void {
    const mutants = this.mutants.filter((mutant) => mutant.library === library);
    const filter = this.filters.get(library) ?? new Filter(sources[library], mutants);
    this.filters.set(library, filter);
    const run = (): void => {
      if (subject.quickly({ [library]: filter.library }, Infinity) !== subject.outcome) {
        throw new Error(`filtering changed what ${library} does on ${input.name}`);
      }
    };
    // An input on which the stack throws has no hash to get wrong.
    const found = new Set(subject.isUsable ? filter.during(run) : []);
    for (const [position, mutant] of mutants.entries()) {
      const index = this.indexes.get(mutant) as number;
      if (this.journal.get(index, input.digest) === State.Unfiltered) {
        this.journal.set(index, input.digest, found.has(position) ? State.Untried : State.Same);
      }
    }
  }

  private async subject(input: Input): Promise<Subject> {
    let subject = this.subjects.get(input);
    if (subject === undefined) {
      subject = new Subject(input);
      this.subjects.set(input, subject);
      await this.pause();
    }
    return subject;
  }

  /** jsdom frees a closed window only once the event loop has turned. */
  private async pause(): Promise<void> {
    await setImmediate();
    if (Date.now() - this.saved > SAVE_EVERY_MS) {
      this.save();
    }
  }
}

/** The mutants are all of one library. */
function build(mutants: Mutant[]): Partial<Libraries> {
  const { library } = mutants[0] as Mutant;
  const edits = mutants.map(({ edit }) => edit);
  try {
    return { [library]: compile(sources[library], edits) };
  } catch (error) {
    if (error instanceof SyntaxError) {
      throw error;
    }
    // A mutant that fails on loading fails on every input.
    return { [library]: Object };
  }
}
