// Finds the mutants that could matter on an input, in one run of the unchanged library.
//
// A mutant within an expression that has no side effects is evaluated beside the original, and counts if the two
// values differ. Any other mutant counts if its statement runs.

import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import type { Mutant } from "../mutants/mutants.ts";
import { contains, isCondition, isFunction, isRead, lastName, Source, words } from "../mutants/source.ts";
import { compile } from "./runtime.ts";

const WITHOUT_EFFECTS = words(`
  test match matchAll search includes indexOf lastIndexOf startsWith charAt substr substring split join concat has
  replace trim toLowerCase toUpperCase repeat filter some reduce min max floor from Array Number parseInt fromCodePoint
  getAttribute hasAttribute getElementsByTagName querySelectorAll
  _getInnerText _getLinkDensity _getTextDensity _getClassWeight _getCharCount _getAllNodesWithTag _getNextNode
  _getNodeAncestors _hasAncestorTag _hasSingleTagInsideElement _hasChildBlockElement _isElementWithoutContent
  _isWhitespace _isPhrasingContent _isProbablyVisible _isSingleImage _isValidByline _isUrl _nextNode _someNode
  _everyNode _textSimilarity _flagIsActive _headerDuplicatesTitle _unescapeHtmlEntities toAbsoluteURI wordCount
  is isBlock isVoid isPre isBlank hasVoid isMeaningfulWhenBlank hasMeaningfulWhenBlank isFlankedByWhitespace
  trimNewlines trimLeadingNewlines trimTrailingNewlines cleanAttribute escape escapeMarkdown escapeLinkDestination
  escapeLinkTitle edgeWhitespace next`);

export class Filter<Exports> {
  /** The library, which behaves as installed. */
  readonly library: Exports;
  /** For each site, the indexes of its mutants. */
  private readonly sites: number[][] = [];
  private pending: number[][] = [];
  private found: number[] = [];
  private readonly foundOnLoading: number[];
  private comparing = false;

  constructor(source: Source, mutants: Mutant[]) {
    const expressions = largestPureExpressions(source);
    const statements = source.nodes.filter((node) => isListedStatement(node, source));
    const bySite = Map.groupBy(mutants.entries(), ([, { edit }]) => {
      const holds = (node: AnyNode): boolean => contains(node, edit);
      return (expressions.find(holds) ?? statements.findLast(holds)) as AnyNode;
    });

    const text = new MagicString(source.text);
    for (const [node, members] of bySite) {
      const site = this.sites.push(members.map(([index]) => index)) - 1;
      if (statements.includes(node)) {
        text.appendLeft(node.start, `$reached(${site}); `);
      } else {
        const truth = isCondition(node, source) ? "!!" : "";
        const cases = members.map(
          ([index, { edit }]) => `case ${index}: return ${truth}(${source.of(node, edit)});`,
        );
        const original = `default: return ${truth}(${source.of(node)});`;
        text.update(
          node.start,
          node.end,
          `$compared(${site}, ($n) => { switch ($n) { ${cases.join("\n")} ${original} } })`,
        );
      }
    }
    this.pending = [...this.sites];
    this.library = compile(new Source(source.library, text.toString()), [], {
      $reached: (site: number) => this.reached(site),
      $compared: (site: number, evaluate: (index: number) => unknown) => this.compared(site, evaluate),
    });
    this.foundOnLoading = this.found;
  }

  /** The indexes of the mutants that could change what `use` does with the library. */
  during(use: () => void): number[] {
    this.pending = [...this.sites];
    this.found = [...this.foundOnLoading];
    use();
    return this.found;
  }

  private reached(site: number): void {
    const pending = this.pending[site] as number[];
    if (!this.comparing && pending.length > 0) {
      this.found.push(...pending);
      this.pending[site] = [];
    }
  }

  private compared(site: number, evaluate: (index: number) => unknown): unknown {
    let original: unknown;
    try {
      original = evaluate(-1);
    } catch (error) {
      this.reached(site);
      throw error;
    }
    const pending = this.pending[site] as number[];
    if (!this.comparing && pending.length > 0) {
      this.comparing = true;
      this.pending[site] = pending.filter(
        (index) => agrees(original, evaluate, index) || !this.found.push(index),
      );
      this.comparing = false;
    }
    return original;
  }
}

function agrees(original: unknown, evaluate: (index: number) => unknown, index: number): boolean {
  try {
    return isSame(original, evaluate(index));
  } catch {
    return false;
  }
}

function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => Object.is(item, b[index]));
  }
  return Object.is(a, b);
}

function isListedStatement(node: AnyNode, source: Source): boolean {
  const parent = source.parent(node);
  const isListed = /^(Program|BlockStatement)$/.test(parent?.type ?? "");
  return isListed || (parent?.type === "SwitchCase" && parent.test !== node);
}

function largestPureExpressions(source: Source): AnyNode[] {
  const effects = source.nodes.filter((node) => hasEffect(node, source));
  const found: AnyNode[] = [];
  for (const node of source.nodes) {
    const last = found.at(-1);
    const isValue =
      /Expression$|^(Literal|Identifier)$/.test(node.type) && !isFunction(node) && isRead(node, source);
    if (isValue && !(last && contains(last, node)) && !effects.some((effect) => contains(node, effect))) {
      found.push(node);
    }
  }
  return found;
}

function hasEffect(node: AnyNode, source: Source): boolean {
  if (node.type === "CallExpression" || node.type === "NewExpression") {
    return !WITHOUT_EFFECTS.has(lastName(node));
  }
  // A function that is kept for later has sites of its own.
  const isKept = isFunction(node) && source.parent(node)?.type !== "CallExpression";
  return isKept || node.type === "AssignmentExpression" || node.type === "UpdateExpression";
}
