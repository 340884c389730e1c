// Records for the tools that are written in TypeScript. See record.go.

import { renameSync, writeFileSync } from "node:fs";
import { $ } from "bun";

/** The present state of the vectors and of some sources. Take it before the measurement starts. */
export async function basisOf(sources: string[]): Promise<unknown> {
  return await $`go run ./tools/figures basis ${sources}`.json();
}

export function writeRecord(path: string, command: string, measuredOn: unknown, figures: object): void {
  const record = { formatVersion: 1, command, measuredOn, figures };
  writeFileSync(`${path}.tmp`, `${JSON.stringify(record, null, 2)}\n`);
  renameSync(`${path}.tmp`, path);
}
