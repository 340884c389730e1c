// The stack of reference/javascript, with its two libraries in sockets so that a mutant can take their place.

import { plugin } from "bun";
import { Source } from "../mutants/source.ts";
import { compile } from "./runtime.ts";

export interface Libraries {
  Readability: new (document: Document) => { parse(): { content: string } | null };
  Turndown: new (options?: object) => { turndown(article: string): string };
}

export const sources = { Readability: new Source("Readability"), Turndown: new Source("Turndown") };

export const installed: Libraries = {
  Readability: compile(sources.Readability, []),
  Turndown: compile(sources.Turndown, []),
};

/** The libraries that the stack runs on at this moment. */
export const sockets: Libraries = { ...installed };

let options: object | undefined;

/** Converts an article with the options that the stack gives to Turndown. */
export function convert(Service: Libraries["Turndown"], article: string): string {
  return new Service(options).turndown(article);
}

class ReadabilitySocket {
  constructor(private readonly document: Document) {}

  parse(): unknown {
    return new sockets.Readability(this.document).parse();
  }
}

class TurndownSocket {
  constructor(given: object) {
    options = given;
  }

  turndown(article: string): string {
    return convert(sockets.Turndown, article);
  }
}

plugin({
  name: "sockets",
  setup(build) {
    build.module("@mozilla/readability", () => ({
      exports: { Readability: ReadabilitySocket },
      loader: "object",
    }));
    build.module("turndown", () => ({ exports: { default: TurndownSocket }, loader: "object" }));
  },
});

export const { runStages, isThin, sha256 } = await import("../../../reference/javascript/canonicalize.ts");
