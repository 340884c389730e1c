// Measures which branches of the stack's HTML parsers a folder of pages takes (docs/mutation.md).
// It instruments a temporary copy of the installed libraries, and runs the protocol on that.

import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { FileCoverageData } from "istanbul-lib-coverage";
import { createInstrumenter } from "istanbul-lib-instrument";
import { basisOf, writeRecord } from "../record/record.ts";

const STACK = join(import.meta.dir, "../../reference/javascript");

/** The files that are measured, below node_modules. */
const PARTS: Record<string, string[]> = {
  "parse5's tokenizer": ["parse5/dist/tokenizer/index.js", "parse5/dist/tokenizer/preprocessor.js"],
  "parse5's tree builder": [
    "parse5/dist/parser/index.js",
    "parse5/dist/parser/open-element-stack.js",
    "parse5/dist/parser/formatting-element-list.js",
    "parse5/dist/common/foreign-content.js",
    "parse5/dist/common/doctype.js",
  ],
  "jsdom's tree adapter": ["jsdom/lib/jsdom/browser/parser/html.js"],
  "domino's tokenizer and tree builder": ["@mixmark-io/domino/lib/HTMLParser.js"],
};

/** Bun, the linter and the type checker are large, and the stack imports none of them. */
const UNUSED = /node_modules\/(bun|@oven|@biomejs|@?typescript|@types|\.bin)$/;

type Stack = typeof import("../../reference/javascript/canonicalize.ts");
type Coverage = Record<string, FileCoverageData>;

async function instrumentedStack(scratch: string): Promise<Stack> {
  const modules = join(scratch, "node_modules");
  const filter = (path: string): boolean => !UNUSED.test(path);
  cpSync(realpathSync(join(STACK, "node_modules")), modules, { recursive: true, filter });
  cpSync(join(STACK, "canonicalize.ts"), join(scratch, "canonicalize.ts"));
  for (const file of Object.values(PARTS).flat()) {
    const path = join(modules, file);
    const instrumenter = createInstrumenter({ esModules: file.startsWith("parse5/") });
    writeFileSync(path, instrumenter.instrumentSync(readFileSync(path, "utf8"), file));
  }
  return import(join(scratch, "canonicalize.ts"));
}

async function measure(pages: string[]): Promise<Coverage> {
  const scratch = mkdtempSync(join(tmpdir(), "parsercoverage-"));
  try {
    const { runStages } = await instrumentedStack(scratch);
    for (const page of pages) {
      try {
        // No parser reads the URL.
        runStages(readFileSync(page), "https://example.org/", "html");
      } catch (cause) {
        throw new Error(`the stack throws on ${page}`, { cause });
      }
      // jsdom frees a closed window only once the event loop has turned.
      await setImmediate();
    }
    return (globalThis as unknown as { __coverage__: Coverage }).__coverage__;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** One arm of an if or of a conditional, one case of a switch, or one operand of && or ||. */
interface Branch {
  place: string;
  taken: boolean;
}

function branchesOf({ path, branchMap, b: counts }: FileCoverageData): Branch[] {
  const lines = readFileSync(join(STACK, "node_modules", path), "utf8").split("\n");
  return Object.entries(branchMap).flatMap(([id, { type, loc, locations }]) =>
    locations.map(({ start }, arm) => {
      // An else that is not written has no place of its own.
      const line = start.line ?? loc.start.line;
      const place = `${path}:${line}\t${type}, arm ${arm + 1}\t${lines[line - 1].trim()}`;
      return { place, taken: counts[id][arm] > 0 };
    }),
  );
}

/** Prints the counts, and returns them. */
function report(coverage: Coverage, listUntaken: boolean): object[] {
  return Object.entries(PARTS).map(([part, files]) => {
    const branches = files.flatMap((file) => branchesOf(coverage[file]));
    const untaken = branches.filter(({ taken }) => !taken);
    console.log(`${part}: ${branches.length - untaken.length} of ${branches.length} branches taken`);
    for (const { place } of listUntaken ? untaken : []) {
      console.log(`  ${place}`);
    }
    return { part, branches: branches.length, taken: branches.length - untaken.length };
  });
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { untaken: { type: "boolean", default: false }, record: { type: "boolean", default: false } },
    allowPositionals: true,
  });
  if (positionals.length !== 1) {
    throw new Error("usage: main.ts [--untaken] [--record] FOLDER");
  }
  const [folder] = positionals;
  const pages = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.toLowerCase().endsWith(".html"))
    .map((name) => join(folder, name));
  if (pages.length === 0) {
    throw new Error(`no .html files in ${folder}`);
  }
  const measuredOn = values.record ? await basisOf(["reference/javascript/package-lock.json"]) : undefined;
  const parts = report(await measure(pages), values.untaken);
  if (measuredOn !== undefined) {
    writeRecord(join(import.meta.dir, "parsers.record.json"), "make record-parsers", measuredOn, { parts });
  }
}

try {
  await main();
} catch (error) {
  const { message, cause } = error as Error;
  console.error(cause ? `${message}: ${cause}` : message);
  process.exitCode = 2;
}
