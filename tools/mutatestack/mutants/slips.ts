// The slips of someone who ports the libraries to another language. The changes call `$slip`, from runtime.ts.

import type { AnyNode, CallExpression, MemberExpression } from "acorn";
import { type Change, change } from "./change.ts";
import { isCondition, isRead, lastName, type Source, words } from "./source.ts";

// The libraries have no types, so strings are known by their names.
const PAGE_TEXT = words("textContent nodeValue data innerHTML");
const ATTRIBUTE_VALUES = words("getAttribute className id value src srcset display visibility");
const TEXT_VARIABLES = words(`
  _getInnerText trim join innerText nodeContent curTitle origTitle content string output replacement s1 s2 code`);
const VALUE_VARIABLES = words(`
  href uri rel itemprop role datatable summary matchString start className elementName elementProperty`);

const TESTS_OF_TEXT = words("test exec match includes indexOf startsWith charAt search");
const SEARCHES = words("getElementsByTagName querySelectorAll");

export function* slips(node: AnyNode, source: Source): Iterable<Change> {
  if (!isRead(node, source)) {
    return;
  }
  if (node.type === "MemberExpression") {
    yield* lengths(node, source);
    yield* namespaces(node, source);
  }
  if (node.type === "CallExpression") {
    yield* calls(node, source);
  }
  yield* tidied(node, source);
}

function* lengths(node: MemberExpression, source: Source): Iterable<Change> {
  const { object } = node;
  const name =
    object.type === "MemberExpression" && object.computed ? lastName(object.object) : lastName(object);
  const isText = [PAGE_TEXT, ATTRIBUTE_VALUES, TEXT_VARIABLES].some((names) => names.has(name));
  if (lastName(node) === "length" && (isText || name === "parts")) {
    yield change("Lengths", "length in bytes", node, `$slip.bytes(${source.of(object)})`);
    yield change("Lengths", "length in code points", node, `$slip.codePoints(${source.of(object)})`);
  }
}

function* namespaces(node: MemberExpression, source: Source): Iterable<Change> {
  const name = lastName(node);
  const element = source.of(node.object);
  const parent = source.parent(node);
  if (name === "tagName" || name === "nodeName") {
    const other = parent?.type === "BinaryExpression" ? source.of(parent.right) : "";
    if (lastName(parent) === "toLowerCase") {
      yield change("Namespaces", "HTML elements only", node, `$slip.htmlName(${element})`);
    } else {
      const fold = /^"[a-z]+"$/.test(other) && other !== '"undefined"' ? "lower" : "upper";
      yield change("Namespaces", "namespace ignored", node, `$slip.${fold}(${source.of(node)})`);
    }
  } else if (name === "className" || name === "src" || name === "srcset") {
    const attribute = name === "className" ? "class" : name;
    yield change(
      "Namespaces",
      `${name} is the attribute`,
      node,
      `$slip.attribute(${element}, "${attribute}")`,
    );
  } else if (name === "style" && isCondition(parent ?? node, source) && parent?.type === "UnaryExpression") {
    yield change("Namespaces", "HTML elements only", node, `$slip.isHTML(${element})`);
  }
}

function* calls(node: CallExpression, source: Source): Iterable<Change> {
  const name = lastName(node);
  const receiver = node.callee.type === "MemberExpression" ? source.of(node.callee.object) : "";
  if (name === "trim") {
    const trimming = (label: string, text: string): Change =>
      change("Trimming and collapsing", label, node, text);
    yield trimming("untrimmed", receiver);
    yield trimming("ASCII trim", `$slip.trimASCII(${receiver})`);
    yield trimming("trim the start only", `${receiver}.trimStart()`);
    yield trimming("trim the end only", `${receiver}.trimEnd()`);
  } else if (name === "toLowerCase" || name === "toUpperCase") {
    yield change("Letter case", `skip ${name}`, node, receiver);
    if (name === "toLowerCase" && !/(tag|node)Name$/.test(receiver)) {
      yield change("Letter case", "ASCII letters only", node, `$slip.lowerASCII(${receiver})`);
    }
  } else if (name === "_getInnerText" && node.arguments[0] && source.of(node).endsWith("false)")) {
    yield change(
      "Trimming and collapsing",
      "collapsed",
      node,
      `this.${name}(${source.of(node.arguments[0])})`,
    );
  } else if (SEARCHES.has(name)) {
    yield change("Namespaces", "HTML elements only", node, `$slip.onlyHTML(${source.of(node)})`);
  }
}

/** A value is trimmed, collapsed or case-folded where the library takes it as it is. */
function* tidied(node: AnyNode, source: Source): Iterable<Change> {
  const name = lastName(node);
  const parent = source.parent(node);
  const next = parent?.type === "MemberExpression" ? lastName(parent) : "";
  const isVariable = node.type === "Identifier";
  const isValue = isVariable ? VALUE_VARIABLES.has(name) : ATTRIBUTE_VALUES.has(name);
  const isText = isVariable ? TEXT_VARIABLES.has(name) : PAGE_TEXT.has(name);
  const isTested = isTestedAsText(node, source);
  // A variable is changed where it is tested. A value from the page is also changed where it is read.
  if (!(isValue || isText) || (isVariable && !isTested) || next === "trim") {
    return;
  }
  const text = source.of(node);
  yield change("Trimming and collapsing", "trimmed", node, `$slip.trim(${text})`);
  if (isValue && next !== "toLowerCase" && !isCondition(node, source)) {
    yield change("Letter case", "case-folded", node, `$slip.lower(${text})`);
  }
  if (isText && next === "length") {
    yield change("Trimming and collapsing", "collapsed", node, `$slip.collapse(${text})`);
  }
}

function isTestedAsText(node: AnyNode, source: Source): boolean {
  const parent = source.parent(node);
  if (parent?.type === "BinaryExpression") {
    return /^[=!]==?$/.test(parent.operator);
  }
  return isCondition(node, source) || TESTS_OF_TEXT.has(lastName(parent));
}
