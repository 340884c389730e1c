// An input, parsed once and made ready for thousands of trials.

import { readFileSync } from "node:fs";
import type { Input } from "../inputs.ts";
import { LightNode } from "./lightdom.ts";
import { turns } from "./runtime.ts";
import { convert, installed, isThin, type Libraries, runStages, sha256, sockets } from "./stack.ts";

/** A mutant loops once it has taken this many times the library's turns, and this many more. */
const TURNS = { times: 8, more: 5_000 };

const THROWS = "throws";

export class Subject {
  /** What the stack gives: a contentHash, "thin" or "throws". */
  readonly outcome: string;
  private article = "";
  private fallback = "";
  /** Absent if the page has none, or Readability does not give the same article on it as on jsdom. */
  private light: LightNode | undefined;
  private readonly allowedTurns: number;
  private readonly outcomes = new Map<number | bigint, string>();

  constructor(private readonly input: Input) {
    this.outcome = bounded(Infinity, () => this.prepare());
    this.allowedTurns = TURNS.times * turns.taken + TURNS.more;
    if (
      this.outcome === THROWS ||
      bounded(Infinity, () => this.extract(installed.Readability)) !== this.article
    ) {
      this.light = undefined;
    }
  }

  get isUsable(): boolean {
    return this.outcome !== THROWS;
  }

  private prepare(): string {
    let content: string | undefined;
    const subject = this;
    // The stack is told that there is no article, so that it gives its fallback.
    const Readability = class {
      constructor(document: Document) {
        subject.light = LightNode.from(document);
        content = new installed.Readability(document).parse()?.content;
      }
      parse = (): null => null;
    };
    const Turndown = class {
      turndown = (): string => "";
    };
    this.fallback = this.onStack({ Readability, Turndown }).article ?? "";
    this.article = content ?? this.fallback;
    return this.outcomeOf(this.article);
  }

  /** The outcome with one library exchanged, by the quickest way. */
  quickly({ Readability, Turndown }: Partial<Libraries>, allowedTurns = this.allowedTurns): string {
    return bounded(allowedTurns, () =>
      Readability
        ? this.outcomeOf(this.extract(Readability))
        : judged(convert(Turndown ?? installed.Turndown, this.article)),
    );
  }

  /** The outcome with one library exchanged, from the whole stack. */
  exactly(exchanged: Partial<Libraries>): string {
    return bounded(this.allowedTurns, () => judged(this.onStack(exchanged).converted));
  }

  private extract(Readability: Libraries["Readability"]): string {
    if (this.light === undefined) {
      return this.onStack({ Readability }).article ?? "";
    }
    return new Readability(this.light.cloneNode() as unknown as Document).parse()?.content ?? this.fallback;
  }

  private outcomeOf(article: string): string {
    const digest = Bun.hash(article);
    const outcome = this.outcomes.get(digest) ?? judged(convert(installed.Turndown, article));
    this.outcomes.set(digest, outcome);
    return outcome;
  }

  private onStack(exchanged: Partial<Libraries>): ReturnType<typeof runStages> {
    Object.assign(sockets, installed, exchanged);
    return runStages(readFileSync(this.input.path), this.input.url, "html");
  }
}

function judged(converted: string): string {
  const { markdown } = runStages(Buffer.from(converted), "", "markdown");
  return isThin(markdown) ? "thin" : sha256(markdown);
}

function bounded(allowedTurns: number, run: () => string): string {
  turns.taken = 0;
  turns.allowed = allowedTurns;
  try {
    return run();
  } catch {
    return THROWS;
  }
}
