// Compiles a library with edits, and holds what the edited code calls.

import MagicString from "magic-string";
import { contains, type Edit, requireFromStack, type Source } from "../mutants/source.ts";

export const HTML = "http://www.w3.org/1999/xhtml";

const onText =
  (tidy: (text: string) => string) =>
  (value: unknown): unknown =>
    typeof value === "string" ? tidy(value) : value;

const slip = {
  bytes: (text: string): number => Buffer.byteLength(text),
  codePoints: (text: string): number => text.replace(/[\ud800-\udbff]/g, "").length,
  trim: onText((text) => text.trim()),
  trimASCII: onText((text) => text.replace(/^[\t-\r ]+/, "").replace(/(?<![\t-\r ])[\t-\r ]+$/, "")),
  collapse: onText((text) => text.trim().replace(/\s{2,}/g, " ")),
  lower: onText((text) => text.toLowerCase()),
  lowerASCII: onText((text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())),
  upper: onText((text) => text.toUpperCase()),
  attribute: (element: Element, name: string): string => element.getAttribute(name) ?? "",
  isHTML: (element: Element): boolean => element.namespaceURI === HTML,
  htmlName: (element: Element): string => (slip.isHTML(element) ? element.nodeName : ""),
  onlyHTML: (elements: ArrayLike<Element>): Element[] => Array.from(elements).filter(slip.isHTML),
};

/** Counts the turns of loops, so that no clock decides whether a mutant hangs. */
export const turns = { taken: 0, allowed: Infinity };

function turn(): void {
  if (++turns.taken > turns.allowed) {
    throw new Error("the mutant loops");
  }
}

/** Gives what the library exports. `names` are further values that the edits refer to. */
export function compile<Exports>(
  source: Source,
  edits: Edit[],
  names: Record<string, unknown> = {},
): Exports {
  const text = new MagicString(source.text);
  for (const edit of edits) {
    if (edit.start === edit.end) {
      text.appendLeft(edit.start, edit.text);
    } else {
      text.update(edit.start, edit.end, edit.text);
    }
  }
  for (const node of source.nodes) {
    const isLoop = /^(While|DoWhile|For)Statement$/.test(node.type);
    if (isLoop && "test" in node && node.test && !edits.some((edit) => contains(edit, node))) {
      text.appendLeft(node.test.start, "$turn(), ");
    }
  }
  const module = { exports: undefined as Exports };
  const scope = { module, require: requireFromStack, $slip: slip, $turn: turn, ...names };
  new Function(...Object.keys(scope), text.toString())(...Object.values(scope));
  return module.exports;
}
