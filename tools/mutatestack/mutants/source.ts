// A library's source as it is installed, parsed, with the means to ask about a node.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type AnyNode, parse } from "acorn";
import { fullAncestor } from "acorn-walk";

export type Library = "Readability" | "Turndown";

export const requireFromStack = createRequire(
  new URL("../../../reference/javascript/package.json", import.meta.url),
);

const FILES: Record<Library, string> = {
  Readability: "@mozilla/readability/Readability.js",
  Turndown: "turndown/lib/turndown.cjs.js",
};

/** Puts `text` in place of the source from `start` to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export class Source {
  /** Every node, in the order of the text, outermost first. */
  readonly nodes: AnyNode[] = [];
  private readonly parents = new Map<AnyNode, AnyNode | undefined>();

  constructor(
    readonly library: Library,
    readonly text: string = readFileSync(requireFromStack.resolve(FILES[library]), "utf8"),
  ) {
    fullAncestor(parse(text, { ecmaVersion: "latest", locations: true }), (node, _, ancestors) => {
      this.nodes.push(node as AnyNode);
      this.parents.set(node as AnyNode, ancestors.at(-2) as AnyNode | undefined);
    });
    this.nodes.reverse().sort((a, b) => a.start - b.start || b.end - a.end);
  }

  parent(node: AnyNode): AnyNode | undefined {
    return this.parents.get(node);
  }

  /** The node, and then each node around it. */
  lineage(node: AnyNode): AnyNode[] {
    const parent = this.parent(node);
    return parent === undefined ? [node] : [node, ...this.lineage(parent)];
  }

  within(outer: AnyNode): AnyNode[] {
    return this.nodes.filter((node) => contains(outer, node));
  }

  /** The text of a node, after an edit within it if one is given. */
  of(node: AnyNode, edit?: Edit): string {
    return edit === undefined
      ? this.text.slice(node.start, node.end)
      : this.text.slice(node.start, edit.start) + edit.text + this.text.slice(edit.end, node.end);
  }

  /** The name that the source gives to a function or a value, if any. */
  nameOf(node: AnyNode): string | undefined {
    const parent = this.parent(node);
    if (node.type === "FunctionDeclaration") {
      return node.id?.name;
    }
    if (parent?.type === "Property" && parent.value === node) {
      return this.of(parent.key);
    }
    if (parent?.type === "VariableDeclarator" && parent.init === node) {
      return this.of(parent.id);
    }
    return parent?.type === "AssignmentExpression" && parent.right === node
      ? this.of(parent.left)
      : undefined;
  }

  /** Where a node is, as "_grabArticle 1204:13". The versions are pinned, so positions are stable. */
  placeOf(node: AnyNode): string {
    const owner = this.lineage(node)
      .map((outer) => this.nameOf(outer))
      .findLast((name) => name !== undefined && !name.endsWith(".prototype"));
    return `${owner ?? "module"} ${node.loc?.start.line}:${(node.loc?.start.column ?? 0) + 1}`;
  }
}

export function contains(outer: Omit<Edit, "text">, inner: Omit<Edit, "text">): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function isFunction(node: AnyNode): boolean {
  return node.type.includes("Function");
}

/** The last name in `a`, `a.b` or `a.b(…)`. */
export function lastName(node: AnyNode | null | undefined): string {
  switch (node?.type) {
    case "Identifier":
      return node.name;
    case "MemberExpression":
      return node.computed ? "" : lastName(node.property);
    case "CallExpression":
    case "NewExpression":
      return lastName(node.callee);
    default:
      return "";
  }
}

/** Whether the node is read for its value, and not assigned to, called or deleted. */
export function isRead(node: AnyNode, source: Source): boolean {
  const parent = source.parent(node);
  switch (parent?.type) {
    case "AssignmentExpression":
    case "ForInStatement":
    case "ForOfStatement":
      return parent.left !== node;
    case "VariableDeclarator":
      return parent.init === node;
    case "CallExpression":
    case "NewExpression":
      return parent.callee !== node;
    case "UnaryExpression":
      return parent.operator !== "typeof" || node.type !== "Identifier";
    case "Property":
      return !parent.shorthand && !parent.method;
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return parent.body === node;
    case "UpdateExpression":
    case "CatchClause":
      return false;
    default:
      return true;
  }
}

/** Whether only the truth of the node's value matters. */
export function isCondition(node: AnyNode, source: Source): boolean {
  const parent = source.parent(node);
  if (parent?.type === "LogicalExpression") {
    return parent.operator !== "??" && isCondition(parent, source);
  }
  if (parent?.type === "UnaryExpression") {
    return parent.operator === "!";
  }
  return parent !== undefined && parent.type !== "SwitchCase" && "test" in parent && parent.test === node;
}

export function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}
