// The recorded reasons why no vector can kill a survivor.
//
// In a file of survivors/, a line at the margin gives a reason, and the indented lines below it give the keys that
// it explains. In a key, ** stands for any text.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Explanation {
  /** The file and line of the key. */
  place: string;
  reason: string;
  covers: (key: string) => boolean;
}

export function readExplanations(folder: string): Explanation[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  return files.flatMap((name) => parseExplanations(name, readFileSync(join(folder, name), "utf8")));
}

export function parseExplanations(file: string, text: string): Explanation[] {
  const explanations: Explanation[] = [];
  let reason: string | undefined;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const place = `${file}:${index + 1}`;
    if (line.trim() === "") {
      continue;
    }
    if (!/^[ \t]/.test(line)) {
      reason = line.trim();
    } else if (reason === undefined) {
      throw new Error(`${place}: the key has no reason above it`);
    } else {
      const pattern = new RegExp(`^${line.trim().split("**").map(RegExp.escape).join(".*")}$`);
      explanations.push({ place, reason, covers: (key) => pattern.test(key) });
    }
  }
  return explanations;
}

/** What is wrong with the explanations, given the keys of all mutants. */
export function faultsOf(explanations: Explanation[], killed: string[], survivors: string[]): string[] {
  return explanations.flatMap(({ place, covers }) => {
    const dead = killed.find(covers);
    if (dead !== undefined) {
      return [`${place} explains a mutant that a vector kills: ${dead}`];
    }
    return survivors.some(covers) ? [] : [`${place} explains no mutant`];
  });
}
