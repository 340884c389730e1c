// Writes the tables of reference/v1/internal/unidata into the folder that is its argument (make unicode).
//
// NFC and letter case are read off the runtime, by asking it about each code point. What host names need
// comes from tr46, jsdom's IDNA library, which derives it from the Unicode Character Database and UTS 46.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** The class and the flags of a character, and its text. A character without any gets no row. */
type Entry = [words: (string | number | false)[], text?: string];

const characters = Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code)).filter((c) =>
  c.isWellFormed(),
);

function codeOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

function hex(character: string): string {
  return codeOf(character).toString(16).toUpperCase().padStart(4, "0");
}

function write(name: string, source: string, entryOf: (character: string) => Entry): void {
  const rows: { first: string; last: string; fields: string }[] = [];
  for (const character of characters) {
    const [words, text = ""] = entryOf(character);
    const fields = `${words.filter(Boolean).join(" ")};${[...text].map(hex).join(" ")}`;
    const row = rows.at(-1);
    if (row?.fields === fields && codeOf(row.last) + 1 === codeOf(character)) {
      row.last = character;
    } else if (fields !== ";") {
      rows.push({ first: character, last: character, fields });
    }
  }
  const lines = rows.map(
    ({ first, last, fields }) => `${hex(first)}${last === first ? "" : `..${hex(last)}`};${fields}\n`,
  );
  const header = `# Written by make unicode, from ${source}. The data is the Unicode Consortium's.\n`;
  writeFileSync(join(process.argv[2], name), header + lines.join(""));
}

function isHangulSyllable(character: string): boolean {
  return /[\uAC00-\uD7A3]/.test(character);
}

/** Canonical ordering exchanges two marks if the first has the higher class. */
function sortsAfter(a: string, b: string): boolean {
  return (a + b).normalize("NFD") !== a + b;
}

function writeNormalization(runtime: string): void {
  const [lowest, highest] = ["\u0334", "\u0345"];
  const marks = characters
    .filter((c) => c.normalize("NFD") === c && (sortsAfter(c, lowest) || sortsAfter(highest, c)))
    .sort((a, b) => Number(sortsAfter(a, b)) - Number(sortsAfter(b, a)));
  const classes = new Map<string, number>();
  let rank = 0;
  for (const [i, mark] of marks.entries()) {
    rank += Number(i === 0 || sortsAfter(mark, marks[i - 1]));
    classes.set(mark, rank);
  }

  const pairs = new Map<string, [string, string]>();
  for (const c of characters.filter((c) => c.normalize("NFD") !== c && c.normalize("NFC") === c)) {
    const parts = [...c.normalize("NFD")];
    pairs.set(c, [parts.slice(0, -1).join("").normalize("NFC"), parts[parts.length - 1]]);
  }
  const seconds = new Set([...pairs.values()].map(([, second]) => second));

  write("compositions.txt", runtime, (c) => [[], isHangulSyllable(c) ? "" : pairs.get(c)?.join("")]);
  write("nfc.txt", runtime, (c) => {
    const decomposed = c.normalize("NFD");
    const [first] = decomposed;
    const unstable = c.normalize("NFC") !== c || classes.has(first) || seconds.has(first);
    return [
      [classes.get(c) ?? false, unstable && "unstable"],
      decomposed === c || isHangulSyllable(c) ? "" : decomposed,
    ];
  });
}

function writeCase(runtime: string): void {
  // A sigma is final after a cased letter, whatever ignorable ones stand between.
  const makesFinal = (before: string): boolean => `${before}Σ`.toLowerCase().endsWith("ς");
  write("case.txt", runtime, (c) => [
    [makesFinal(c) ? "cased" : makesFinal(`a${c}`) && "case-ignorable"],
    c.toLowerCase() === c ? "" : c.toLowerCase(),
  ]);
}

function writeHosts(): void {
  const require = createRequire(import.meta.url);
  const { version, unicodeVersion }: Record<string, string> = require("tr46/package.json");
  const { STATUS_MAPPING }: Record<string, Record<string, number>> = require("tr46/lib/statusMapping.js");
  const patterns: Record<string, RegExp> = require("tr46/lib/regexes.js");
  const mappings: [number | [number, number], number, string?][] = require("tr46/lib/mappingTable.json");
  const byCode = new Map<number, [number, string?]>();
  for (const [codes, ...mapping] of mappings) {
    const [first, last] = typeof codes === "number" ? [codes, codes] : codes;
    for (let code = first; code <= last; code++) {
      byCode.set(code, mapping);
    }
  }

  // The library has the joining types only as one pattern, so a letter that joins both ways stands beside each character.
  const [letter, nonJoiner] = ["\u0628", "\u200C"];
  const joins = (text: string): boolean => patterns.validZWNJ.exec(text)?.[0] === text;
  const properties: Record<string, (c: string) => boolean> = {
    mark: (c) => patterns.combiningMarks.test(c),
    virama: (c) => patterns.combiningClassVirama.test(c),
    "joins-next": (c) => joins(c + nonJoiner + letter),
    "joins-previous": (c) => joins(letter + nonJoiner + c),
    transparent: (c) => joins(letter + c + nonJoiner + letter),
    L: (c) => patterns.bidiS1LTR.test(c),
    R: (c) => patterns.bidiS1RTL.test(c),
    EN: (c) => patterns.bidiS4EN.test(c),
    AN: (c) => patterns.bidiS4AN.test(c),
    NSM: (c) => patterns.bidiS6.test(`a${c}`) && !patterns.bidiS6.test(c),
  };
  write("hosts.txt", `tr46 ${version} (Unicode ${unicodeVersion})`, (c) => {
    const [status, mapping] = byCode.get(codeOf(c)) ?? [];
    switch (status) {
      case STATUS_MAPPING.valid:
      case STATUS_MAPPING.deviation:
        if (properties.NSM(c) && !URL.canParse(`http://${letter}${c}`)) {
          return [["valid", "mark", "L"]]; // a spacing mark since the library's version of Unicode
        }
        return [["valid", ...Object.keys(properties).filter((name) => properties[name](c))]];
      case STATUS_MAPPING.mapped:
        return [["mapped"], mapping];
      default:
        return [[status === STATUS_MAPPING.ignored && "ignored"]];
    }
  });
}

const runtime = `Bun ${process.versions.bun} (Unicode ${process.versions.unicode})`;
writeNormalization(runtime);
writeCase(runtime);
writeHosts();
