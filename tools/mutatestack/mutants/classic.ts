// The classic operators of mutation testing.

import type { AnyNode, ArrayExpression, CallExpression, Literal, SwitchCase } from "acorn";
import { type Change, change } from "./change.ts";
import { isCondition, lastName, type Source, words } from "./source.ts";

const EXCHANGES: Record<string, string[]> = {
  "<": ["<="],
  "<=": ["<"],
  ">": [">="],
  ">=": [">"],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "??": ["&&"],
};

// "==" between numbers is also weakened to each side.
const WEAKER_EQUALITIES: Record<string, string[]> = { "=": ["<=", ">="], "!": ["<", ">"] };

const OTHER_METHODS: Record<string, string[]> = {
  min: ["max"],
  max: ["min"],
  floor: ["ceil", "round"],
  indexOf: ["lastIndexOf"],
  lastIndexOf: ["indexOf"],
  includes: ["startsWith"],
  startsWith: ["includes"],
  some: ["every"],
  pop: ["shift"],
  push: ["unshift"],
  _someNode: ["_everyNode"],
  _everyNode: ["_someNode"],
  firstChild: ["firstElementChild", "lastChild"],
  lastChild: ["lastElementChild"],
  firstElementChild: ["firstChild"],
  lastElementChild: ["lastChild"],
  nextSibling: ["nextElementSibling"],
  previousSibling: ["previousElementSibling"],
  previousElementSibling: ["previousSibling"],
  children: ["childNodes"],
  childNodes: ["children"],
  hasAttribute: ["getAttribute"],
};

/** Methods and functions whose result has the type of what they work on, so that a call can be left out. */
const DROPPABLE_METHODS = words("replace substr substring filter concat");
const DROPPABLE_FUNCTIONS = words(`
  floor toAbsoluteURI _unescapeHtmlEntities _nextNode trimNewlines trimLeadingNewlines trimTrailingNewlines
  cleanAttribute escape escapeMarkdown escapeLinkDestination escapeLinkTitle`);

export function* classicChanges(node: AnyNode, source: Source): Iterable<Change> {
  if (isCondition(node, source) && node.type !== "Literal") {
    yield* forced(node, source);
  }
  switch (node.type) {
    case "LogicalExpression":
      if (!isCondition(node, source)) {
        yield* operandsDropped(node.left, node.right, node, source);
      }
      return yield* exchanged(node, EXCHANGES[node.operator], source);
    case "BinaryExpression":
      if (node.operator === "+" && joinsText(node, source)) {
        return yield* operandsDropped(node.left, node.right, node, source);
      }
      if (/^[=!]==?$/.test(node.operator) && comparesCounts(node, source)) {
        return yield* exchanged(node, WEAKER_EQUALITIES[node.operator.charAt(0)], source);
      }
      return yield* exchanged(node, EXCHANGES[node.operator], source);
    case "AssignmentExpression":
      return yield* exchanged(node, EXCHANGES[node.operator], source);
    case "Literal":
      return yield* constants(node, source);
    case "ArrayExpression":
      return yield* entriesDropped(node, source);
    case "SwitchCase":
      return yield* caseDropped(node, source);
    case "CallExpression":
      return yield* callDropped(node, source);
    case "MemberExpression":
      if (Object.hasOwn(OTHER_METHODS, lastName(node))) {
        for (const other of OTHER_METHODS[lastName(node)] ?? []) {
          yield change("Operators", `${lastName(node)} → ${other}`, node.property, other);
        }
      }
      return;
    case "ExpressionStatement":
    case "BreakStatement":
    case "ContinueStatement":
    case "ReturnStatement":
      if (node.type !== "ReturnStatement" || isEarly(node, source)) {
        yield change("Dropped statements and calls", "drop the statement", node, ";");
      }
  }
}

function* forced(node: AnyNode, source: Source): Iterable<Change> {
  const parent = source.parent(node);
  if (parent?.type === "LogicalExpression") {
    const neutral = String(parent.operator === "&&");
    // A chain such as a && b && c is forced as a whole, and loses one operand at a time.
    if (node.type !== "LogicalExpression" || node.operator !== parent.operator) {
      yield change("Conditions", `→ ${neutral}`, node, neutral);
    }
  } else if (parent?.type !== "UnaryExpression") {
    yield change("Conditions", "→ false", node, "false");
    if (parent?.type === "IfStatement" || parent?.type === "ConditionalExpression") {
      yield change("Conditions", "→ true", node, "true");
    }
  }
}

function* operandsDropped(left: AnyNode, right: AnyNode, node: AnyNode, source: Source): Iterable<Change> {
  const kind = node.type === "LogicalExpression" ? "Conditions" : "Operators";
  if (left.type !== node.type && left.type !== "Literal") {
    yield change(kind, "drop the first operand", node, `(${source.of(right)})`);
  }
  if (right.type !== "Literal") {
    const at = `${right.loc?.start.line}:${(right.loc?.start.column ?? 0) + 1}`;
    yield change(kind, `drop the operand at ${at}`, node, `(${source.of(left)})`);
  }
}

type Operation = AnyNode & { left: AnyNode; right: AnyNode; operator: string };

function* exchanged(node: Operation, others: string[] | undefined, source: Source): Iterable<Change> {
  for (const other of others ?? []) {
    const left = node.type === "AssignmentExpression" ? source.of(node.left) : `(${source.of(node.left)})`;
    const text = `(${left} ${other} (${source.of(node.right)}))`;
    yield change("Operators", `${node.operator} → ${other}`, node, text);
  }
}

function joinsText(node: AnyNode, source: Source): boolean {
  const sum = source.lineage(node).find((outer) => source.parent(outer)?.type !== "BinaryExpression") ?? node;
  const isString = (part: AnyNode): boolean =>
    part.type === "BinaryExpression"
      ? isString(part.left) || isString(part.right)
      : part.type === "Literal" && typeof part.value === "string";
  return (
    isString(sum) || /content|delimiter|separator/.test(source.of(sum).replace(/contentS|contentB/g, ""))
  );
}

function comparesCounts(node: Operation, source: Source): boolean {
  const isNumber = node.right.type === "Literal" && typeof node.right.value === "number";
  return (isNumber || /length|count/i.test(source.of(node))) && lastName(node.left) !== "nodeType";
}

function* constants(node: Literal, source: Source): Iterable<Change> {
  const { value } = node;
  const to = (other: unknown): Change =>
    change(
      "Constants",
      `${JSON.stringify(value)} → ${JSON.stringify(other)}`,
      node,
      `(${JSON.stringify(other)})`,
    );
  if (typeof value === "number") {
    const step = Number.isInteger(value) ? 1 : 0.01;
    yield to(Number((value + step).toFixed(2)));
    yield to(Number((value - step).toFixed(2)));
  } else if (typeof value === "boolean") {
    yield to(!value);
  } else if (typeof value === "string" && /^\w+(,\w+)+$/.test(value)) {
    for (const entry of value.split(",")) {
      const rest = value.split(",").filter((other) => other !== entry);
      yield change("Dropped table entries", `drop ${entry}`, node, JSON.stringify(rest.join()));
    }
  } else if (typeof value === "string" && !isEntryOrCase(node, source)) {
    yield to(value === "" ? "x" : "");
    if (/^(\W)\1|\W $/.test(value)) {
      yield to(value.slice(0, -1));
    }
  }
}

function isEntryOrCase(node: AnyNode, source: Source): boolean {
  const parent = source.parent(node);
  return parent?.type === "SwitchCase" || (parent?.type === "ArrayExpression" && !isPair(parent));
}

/** Whether the array is a record of two unlike things, such as a pattern and its replacement. */
function isPair({ elements }: ArrayExpression): boolean {
  return elements.some((element) => element?.type === "Literal" && typeof element.value !== "string");
}

function* entriesDropped(node: ArrayExpression, source: Source): Iterable<Change> {
  const entries = isPair(node) ? [] : node.elements.filter((element) => element !== null);
  for (const [index, entry] of entries.entries()) {
    const rest = entries.filter((other) => other !== entry).map((other) => source.of(other));
    const name = entry.type === "Literal" ? entry.value : `entry ${index + 1}`;
    yield change("Dropped table entries", `drop ${name}`, node, `[${rest.join()}]`);
  }
}

function* caseDropped({ test }: SwitchCase, source: Source): Iterable<Change> {
  if (test) {
    yield change("Dropped table entries", `drop case ${source.of(test)}`, test, "NaN");
  }
}

function* callDropped(node: CallExpression, source: Source): Iterable<Change> {
  const { callee, arguments: given } = node;
  const name = lastName(node);
  const skip = (rest: AnyNode, label = `skip ${name}`): Change =>
    change("Dropped statements and calls", label, node, `(${source.of(rest)})`);
  if (DROPPABLE_METHODS.has(name) && callee.type === "MemberExpression") {
    yield skip(callee.object);
  } else if (DROPPABLE_FUNCTIONS.has(name) && given[0]) {
    yield skip(given[0]);
  } else if (name === "min" || name === "max") {
    yield* given.map((argument, index) => skip(argument, `${name} → its argument ${index + 1}`));
  }
}

function isEarly(node: AnyNode, source: Source): boolean {
  const block = source.parent(node);
  return block?.type !== "BlockStatement" || !source.parent(block)?.type.includes("Function");
}
