// The documents that mutants are tried on.

import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";

export interface Input {
  /** A vector's ID, or a page's file name. */
  name: string;
  path: string;
  url: string;
  size: number;
  /** Of the URL and the bytes. Results are kept under it. */
  digest: string;
}

export const CANONCHECK = "bin/canoncheck";

export function digestOf(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part).update("\0"), createHash("sha256")).digest("hex");
}

function input(name: string, path: string, url: string): Input {
  const body = readFileSync(path);
  return { name, path, url, size: body.length, digest: digestOf(url, body).slice(0, 16) };
}

function smallestFirst(inputs: Input[]): Input[] {
  return inputs.sort((a, b) => a.size - b.size || (a.name < b.name ? -1 : 1));
}

/** The HTML vectors of the checkout, drafts included. Markdown never meets either library. */
export async function vectors(scratch: string, selection: string[] = []): Promise<Input[]> {
  const folder = mkdtempSync(join(scratch, "export-"));
  try {
    await $`${CANONCHECK} export ${selection} ${folder}`.quiet();
    const index: { vectors: Record<"id" | "input" | "url" | "format", string>[] } = await Bun.file(
      join(folder, "index.json"),
    ).json();
    // The vectors of size would cost each survivor a minute, and no mutant here caps anything.
    const html = index.vectors.filter(
      ({ id, format }) => format === "html" && !/^(scale|outsize)\//.test(id),
    );
    return smallestFirst(html.map((vector) => input(vector.id, vector.input, vector.url)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The .html files of a folder, each as if fetched from https://example.org/docs/NAME. */
export function pages(folder: string): Input[] {
  const names = readdirSync(folder).filter((name) => /\.html$/i.test(name));
  if (names.length === 0) {
    throw new Error(`${folder} holds no .html file`);
  }
  return smallestFirst(
    names.map((name) => input(name, join(folder, name), `https://example.org/docs/${name}`)),
  );
}
