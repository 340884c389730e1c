// Answers on which inputs a mutant gives another hash than the stack.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { digestOf, type Input } from "../inputs.ts";
import { type Mutant, mutantsOf } from "../mutants/mutants.ts";
import { Filter } from "./filter.ts";
import { Journal, State } from "./journal.ts";
import { compile } from "./runtime.ts";
import { type Libraries, sources } from "./stack.ts";
import { Subject } from "./subject.ts";

const SAVE_EVERY_MS = 15_000;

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

  /** An input that kills the mutant on the whole stack, if there is one. */
  async killer(mutant: Mutant, inputs: Input[]): Promise<Input | undefined> {
    const index = this.indexes.get(mutant) as number;
    const known = inputs.find(({ digest }) => this.journal.get(index, digest) === State.Differs);
    if (known !== undefined) {
      return known;
    }
    let exchanged: Partial<Libraries> | undefined;
    for await (const input of this.likelyKillers(mutant, inputs)) {
      exchanged ??= build(mutant);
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
  async *likelyKillers(mutant: Mutant, inputs: Input[]): AsyncIterable<Input> {
    const index = this.indexes.get(mutant) as number;
    let exchanged: Partial<Libraries> | undefined;
    for (const input of inputs) {
      if (this.journal.get(index, input.digest) === State.Unfiltered) {
        this.filter(await this.subject(input), input, mutant.library);
      }
      if (this.journal.get(index, input.digest) === State.Untried) {
        exchanged ??= build(mutant);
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

function build({ library, edit }: Mutant): Partial<Libraries> {
  try {
    return { [library]: compile(sources[library], [edit]) };
  } catch (error) {
    if (error instanceof SyntaxError) {
      throw error;
    }
    // A mutant that fails on loading fails on every input.
    return { [library]: Object };
  }
}
