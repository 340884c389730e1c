// Changes within a regular expression.

import { type AST, parseRegExpLiteral, visitRegExpAST } from "@eslint-community/regexpp";
import type { AnyNode } from "acorn";
import { type Change, change } from "./change.ts";

/** What each class escape matches in other languages, as the members of a class. */
const OTHER_SETS = {
  space: ["ASCII", " \\t\\n\\r\\f\\v"],
  digit: ["Unicode", "0-9\\u0660-\\u0669\\u0966-\\u096f\\uff10-\\uff19"],
  word: ["Unicode", "\\w\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\u3040-\\ud7a3"],
} as const;

const WORD = `[${OTHER_SETS.word[1]}]`;
const UNICODE_BOUNDARY = `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`;

type Variant = [label: string, part: Pick<AST.Node, "start" | "end">, text: string];

export function* patternChanges(node: AnyNode): Iterable<Change> {
  if (node.type !== "Literal" || node.regex === undefined || node.raw === undefined) {
    return;
  }
  const { raw } = node;
  const literal = parseRegExpLiteral(raw);
  for (const [label, part, text] of [...flagVariants(literal), ...partVariants(literal)]) {
    yield change("Patterns", label, node, raw.slice(0, part.start) + text + raw.slice(part.end));
  }
}

function* flagVariants({ flags, pattern }: AST.RegExpLiteral): Iterable<Variant> {
  for (const flag of flags.raw) {
    yield [`drop flag ${flag}`, flags, flags.raw.replace(flag, "")];
  }
  const letters = pattern.raw.replace(/\\(u[0-9A-F]{4}|.)/g, "");
  if (!flags.ignoreCase && /[a-z]/i.test(letters)) {
    yield ["add flag i", flags, `${flags.raw}i`];
  }
  if (!flags.multiline && /(?<!\[)\^|\$/.test(letters)) {
    yield ["add flag m", flags, `${flags.raw}m`];
  }
  // Under Unicode case folding, U+017F is an s and U+212A a k.
  if (flags.ignoreCase && !flags.unicode && /[sk]/.test(letters)) {
    const folded = pattern.raw.replace(/(?<!\\)s/g, "[s\\u017f]").replaceAll("k", "[k\\u212a]");
    yield ["Unicode case folding", pattern, folded];
  }
}

function partVariants(literal: AST.RegExpLiteral): Variant[] {
  const variants: Variant[] = [];
  const add = (label: string, part: AST.Node, text: string): void => {
    variants.push([`${label} at ${part.start}`, part, text]);
  };
  const { ignoreCase, multiline } = literal.flags;
  visitRegExpAST(literal, {
    onAlternativeEnter(part) {
      if (part.parent.alternatives.length > 1) {
        add(
          `drop alternative ${part.raw.length > 24 ? `${part.raw.slice(0, 24)}…` : part.raw}`,
          part,
          "(?!)",
        );
      }
      for (const [word, span] of wordsOf(part)) {
        const label = ignoreCase ? `${word} in this case only` : `${word} in any case`;
        variants.push([`${label} at ${span.start}`, span, `(?${ignoreCase ? "-i" : "i"}:${word})`]);
      }
    },
    onAssertionEnter(part) {
      add(`drop ${part.kind === "lookahead" ? "lookahead" : part.raw}`, part, "(?:)");
      if (part.kind === "word") {
        add("Unicode \\b", part, UNICODE_BOUNDARY);
      } else if (part.kind === "end" && !multiline) {
        add("$ also before a last newline", part, "(?=\\n?$)");
      } else if (part.kind === "start" && multiline) {
        add("^ only after LF", part, "(?<![^\\n])");
      }
    },
    onQuantifierEnter(part) {
      const { min, max, greedy, element } = part;
      const written = part.raw.slice(element.raw.length);
      const bounds = [
        [min - 1, max],
        [min + 1, max],
        ...(max === Infinity ? [[min, Math.max(min, 1)]] : [[min, max + 1]]),
        [min, max - 1],
      ] as [number, number][];
      for (const [least, most] of bounds) {
        if (0 <= least && least <= most && (least !== min || most !== max)) {
          const range = `{${least},${most === Infinity ? "" : most}}`;
          add(`${written} → ${range}`, part, element.raw + range + (greedy ? "" : "?"));
        }
      }
      if (min === 0 && max === Infinity) {
        add(`${written} → {0}`, part, `${element.raw}{0}`);
      }
      if (max === Infinity) {
        add(
          `${written} ${greedy ? "lazy" : "greedy"}`,
          part,
          greedy ? `${part.raw}?` : part.raw.slice(0, -1),
        );
      }
    },
    onCharacterClassEnter({ elements }) {
      for (const member of elements.length > 1 ? elements : []) {
        add(`drop member ${JSON.stringify(member.raw).replaceAll("\\\\", "\\")}`, member, "");
      }
    },
    onCharacterEnter(part) {
      if (part.parent.type !== "Alternative" || part.parent.elements.length === 1) {
        return;
      }
      if (part.raw === "\\.") {
        add("\\. as any character", part, ".");
      } else if (/[^\p{L}\d]/u.test(part.raw)) {
        add(`drop "${part.raw}"`, part, "(?:)");
        if (part.raw === " ") {
          add("space as any whitespace", part, "\\s");
        }
      }
    },
    onCharacterSetEnter(part) {
      if (part.kind === "any") {
        add(". as any character", part, "[^]");
      } else if (part.kind !== "property") {
        const [name, members] = OTHER_SETS[part.kind];
        if (part.parent.type !== "CharacterClass") {
          add(`${name} ${part.raw}`, part, `[${part.negate ? "^" : ""}${members}]`);
        } else if (!part.negate) {
          add(`${name} ${part.raw}`, part, members);
        }
      }
    },
  });
  return variants;
}

/** The runs of plain characters in an alternative that hold a letter with two cases. */
function* wordsOf({ elements }: AST.Alternative): Iterable<[string, Variant[1]]> {
  let run: AST.Element[] = [];
  for (const element of [...elements, undefined]) {
    if (element?.type === "Character" && /^[\p{L}\d_-]$/u.test(element.raw)) {
      run.push(element);
      continue;
    }
    const word = run.map(({ raw }) => raw).join("");
    if (run[0] !== undefined && word.toLowerCase() !== word.toUpperCase()) {
      yield [word, { start: run[0].start, end: run[0].start + word.length }];
    }
    run = [];
  }
}
