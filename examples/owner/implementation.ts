// Stands in for your own implementation. It borrows canoncheck's JavaScript stack, which `make javascript` installs.

import { type Format, isThin, runStages, sha256 } from "../../reference/javascript/canonicalize.ts";

export interface Result {
  thin: boolean;
  rawHash: string;
  contentHash: string;
  markdown: string;
}

export function canonicalize(body: Uint8Array, url: string, format: Format): Result {
  const { markdown } = runStages(body, url, format);
  return { thin: isThin(markdown), rawHash: sha256(body), contentHash: sha256(markdown), markdown };
}
