// Starts the JavaScript verifier with the mistakes that the arguments name:
// a library exchanged for another, or one line of it or of canonicalize.ts changed.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { plugin } from "bun";

const require = createRequire(import.meta.url);

interface Variant {
  /** The name that is imported, and what to give for it. */
  module?: [string, () => Record<string, unknown>];
  /** Text in canonicalize.ts, and what to put in its place. */
  source?: [string, string];
}

function library(name: string, alias: string): Variant {
  return { module: [name, () => ({ ...require(alias), default: require(alias) })] };
}

/** The stack's Readability, with each match of a pattern replaced. */
function readability(pattern: RegExp, replacement: string): Variant {
  const path = "../../../reference/javascript/node_modules/@mozilla/readability/Readability.js";
  const load = (): Record<string, unknown> => {
    const text = readFileSync(new URL(path, import.meta.url), "utf8");
    if (text.search(pattern) < 0) {
      throw new Error(`Readability no longer holds ${pattern}`);
    }
    const module = { exports: undefined };
    new Function("module", text.replace(pattern, replacement))(module);
    return { Readability: module.exports };
  };
  return { module: ["@mozilla/readability", load] };
}

/** As much of jsdom's interface as canonicalize.ts uses, on linkedom. */
class Linkedom {
  readonly window: { document: unknown; close: () => void };

  constructor(html: string, { url }: { url: string }) {
    const { document } = require("linkedom").parseHTML(html);
    const base = document.querySelector("base[href]")?.getAttribute("href") ?? url;
    const location = { baseURI: { value: URL.parse(base, url)?.href ?? url }, documentURI: { value: url } };
    const clone = document.cloneNode.bind(document);
    document.cloneNode = (deep: boolean) => Object.defineProperties(clone(deep), location);
    this.window = { document, close: () => undefined };
  }
}

const variants: Record<string, Variant> = {
  "turndown-7.2.0": library("turndown", "turndown-7.2.0"),
  "turndown-7.2.1": library("turndown", "turndown-7.2.1"),
  "turndown-7.2.2": library("turndown", "turndown-7.2.2"),
  "turndown-7.2.3": library("turndown", "turndown-7.2.3"),
  "domino-2.3.0": library("@mixmark-io/domino", "domino-2.3.0"),
  "readability-0.5.0": library("@mozilla/readability", "readability-0.5.0"),
  "jsdom-26": library("jsdom", "jsdom-26"),
  "jsdom-30.1": library("jsdom", "jsdom-30.1"),
  "jsdom-31": library("jsdom", "jsdom-31"),
  linkedom: { module: ["jsdom", () => ({ JSDOM: Linkedom, VirtualConsole: Object })] },
  "collapse-first-run": readability(/(normalize: \S+)g,/, "$1,"),
  "link-density-uncollapsed": readability(/_getInnerText\((element|linkNode)\)/g, "_getInnerText($1, false)"),
  "sibling-length-bytes": readability(/nodeContent\.length/, "Buffer.byteLength(nodeContent)"),
  "strip-skipped": { source: ["strip(document);", ""] },
  "strip-keeps-comments": { source: ["comment.remove();", ""] },
  "reparse-skipped": { source: ["as Document)", "as Document, { serializer: (node) => node })"] },
  "clone-skipped": { source: ["document.cloneNode(true) as Document", "document"] },
};

const chosen = process.argv.slice(2).map((id) => {
  const variant = variants[id];
  if (variant === undefined) {
    throw new Error(`no JavaScript mistake is called ${id}`);
  }
  return variant;
});

function changed(source: string): string {
  return chosen.reduce((text, variant) => {
    if (variant.source === undefined) {
      return text;
    }
    if (!text.includes(variant.source[0])) {
      throw new Error(`canonicalize.ts no longer holds ${variant.source[0]}`);
    }
    return text.replace(...variant.source);
  }, source);
}

plugin({
  name: "mistakes",
  setup(build) {
    for (const { module } of chosen) {
      if (module !== undefined) {
        const exports = module[1]();
        build.module(module[0], () => ({ exports, loader: "object" }));
      }
    }
    build.onLoad({ filter: /canonicalize\.ts$/ }, async ({ path }) => ({
      contents: changed(await Bun.file(path).text()),
      loader: "ts",
    }));
  },
});

await import("../../../reference/javascript/verifier.ts");
