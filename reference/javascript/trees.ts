// Prints the trees that jsdom and domino build, for the Go parser's tests to compare with its own.
// Each line of stdin is a JSON request. Each line of stdout is the tree as a JSON string, or null
// if the library throws.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { JSDOM, VirtualConsole } from "jsdom";

interface Request {
  /** Any other value is the context element of a fragment. */
  parser: "jsdom" | "domino" | (string & {});
  source: string;
}

const domino: { createDocument(source: string, force: boolean): Document } = createRequire(import.meta.url)(
  "@mixmark-io/domino",
);

const PREFIXES: Record<string, string> = {
  "http://www.w3.org/2000/svg": "svg ",
  "http://www.w3.org/1998/Math/MathML": "math ",
};

// A DOMParser builds the same tree as a new JSDOM, without the cost of a window.
const { window } = new JSDOM("", { virtualConsole: new VirtualConsole() });
const { ELEMENT_NODE, TEXT_NODE, COMMENT_NODE } = window.Node;

function parse({ parser, source }: Request): Node {
  if (parser === "domino") {
    return domino.createDocument(source, true);
  }
  if (parser === "jsdom") {
    return new window.DOMParser().parseFromString(source, "text/html");
  }
  // As in extraction, the element belongs to a clone of a document.
  const context = (window.document.cloneNode() as Document).createElement(parser);
  context.innerHTML = source;
  return context;
}

function describe(node: Node): string {
  switch (node.nodeType) {
    case TEXT_NODE:
      return `"${node.nodeValue}"`;
    case COMMENT_NODE:
      return `<!--${node.nodeValue}-->`;
    case ELEMENT_NODE: {
      const { namespaceURI, localName, attributes } = node as Element;
      const pairs = Array.from(attributes, ({ name, value }) => ` ${name}="${value}"`);
      return `<${PREFIXES[namespaceURI ?? ""] ?? ""}${localName}${pairs.join("")}>`;
    }
    default:
      return `<!doctype ${node.nodeName}>`;
  }
}

function dump(parent: Node, indent: string): string {
  const { content } = parent as HTMLTemplateElement;
  let lines = "";
  for (let node = (content?.nodeType ? content : parent).firstChild; node; node = node.nextSibling) {
    lines += `${indent}${describe(node)}\n${dump(node, `${indent} `)}`;
  }
  return lines;
}

for await (const line of createInterface({ input: process.stdin })) {
  const request: Request = JSON.parse(line);
  let root: Node | undefined;
  try {
    root = parse(request);
  } catch {
    // The protocol leaves such an input unspecified.
  }
  process.stdout.write(`${JSON.stringify(root ? dump(root, "") : null)}\n`);
  await setImmediate();
}
