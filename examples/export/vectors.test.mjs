// Runs the pages of a canoncheck export under Node's test runner. Copy it, and change `canonicalize`.
//
//   canoncheck export --tags @core suite
//   CANONCHECK_EXPORT=suite node --test vectors.test.mjs

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

/**
 * Call your implementation here. Until then, the reference stands in for it.
 * @type {(body: Buffer, url: string, format: string) => Promise<Result>}
 * @typedef {{rawHash: string, markdown?: string, contentHash?: string}} Result A thin page has only its rawHash.
 */
async function canonicalize(body, url, format) {
  const args = ["hash", "-", "--json", "--url", url, "--format", format];
  const { stdout, error } = spawnSync("canoncheck", args, { input: body, maxBuffer: Infinity });
  assert.ifError(error);
  const { status, rawHash, markdown, contentHash } = JSON.parse(stdout.toString());
  return status === "thin" ? { rawHash } : { rawHash, markdown, contentHash };
}

/**
 * Returns the other inputs, each with its format, that must give the same content.
 * @type {(check: string, body: Buffer, format: string, markdown: Buffer) => [Buffer, string][]}
 */
function variants(check, body, format, markdown) {
  switch (check) {
    case "canonicalizing its Markdown again changes nothing":
      return [[markdown, "markdown"]];
    case "other line endings change only the rawHash": {
      const lines = body.toString("latin1").split(/\r\n?|\n/); // Latin-1 keeps every byte
      return ["\n", "\r\n", "\r"].map((ending) => [Buffer.from(lines.join(ending), "latin1"), format]);
    }
  }
  throw new Error(`unknown check: ${check}`);
}

/** @type {(path: string) => Buffer} */
const read = (path) => readFileSync(join(process.env.CANONCHECK_EXPORT ?? "suite", path));
const index = JSON.parse(read("index.json").toString());
const pages = index.vectors.filter((/** @type {{op: string}} */ { op }) => op === "canonicalize");
assert.equal(index.version, 1, "this export has a later format");
assert.ok(pages.length > 0, "this export has no pages");

for (const vector of pages) {
  test(`${vector.id} (${vector.clause}): ${vector.pins}`, async () => {
    const body = read(vector.input);
    const markdown = vector.thin ? Buffer.alloc(0) : read(vector.expected);
    /** @type {[Buffer, string][]} */
    const inputs = [[body, vector.format]];
    for (const check of vector.checks ?? []) inputs.push(...variants(check, body, vector.format, markdown));

    const content = vector.thin ? {} : { markdown: markdown.toString(), contentHash: vector.contentHash };
    for (const [page, format] of inputs) {
      const rawHash = createHash("sha256").update(page).digest("hex");
      assert.deepEqual(await canonicalize(page, vector.url, format), { rawHash, ...content });
    }
  });
}
