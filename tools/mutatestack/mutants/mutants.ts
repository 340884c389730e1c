// Lists the mutants of a library. A port can be wrong at one use of a pattern, a table or a helper and right at
// the others, so a change to one of those is made at each use: the use is replaced by a changed copy.

import type { AnyNode } from "acorn";
import type { Change, Kind } from "./change.ts";
import { classicChanges } from "./classic.ts";
import { patternChanges } from "./patterns.ts";
import { slips } from "./slips.ts";
import { contains, isFunction, isRead, type Library, lastName, type Source, words } from "./source.ts";

export interface Mutant extends Change {
  /** The place and the change, as "_getLinkDensity 2160:22 length in bytes". */
  key: string;
  library: Library;
  line: number;
}

/** The helpers whose slips are also made at each call. The first three measure text. */
const HELPERS = words(`
  _getInnerText _getLinkDensity _getTextDensity _getAllNodesWithTag _hasAncestorTag _hasSingleTagInsideElement
  _isElementWithoutContent _isWhitespace _nextNode toAbsoluteURI wordCount cleanAttribute escapeLinkDestination`);

const SLIPS = new Set<Kind>(["Lengths", "Trimming and collapsing", "Letter case", "Namespaces", "Patterns"]);

/** The slips that are also made two calls deep, such as at one use of the link density. */
const COARSE = /(length in .*|untrimmed|skip replace|drop flag g)$/;

/** Other names of constants. */
const ALIASES: Record<string, string> = { _allowedVideoRegex: "videos" };

export function mutantsOf(source: Source): Mutant[] {
  const constants = constantsOf(source);
  const helpers = new Map(
    source.nodes
      .filter((node) => isFunction(node) && HELPERS.has(source.nameOf(node) ?? ""))
      .map((node) => [source.nameOf(node), node]),
  );

  const inside = (definition: AnyNode): Change[] =>
    source.within(definition).flatMap((node) =>
      changesAt(node).map((made) => ({
        ...made,
        label: node === definition ? made.label : `${source.placeOf(node).split(" ")[1]} ${made.label}`,
      })),
    );

  function* copies(node: AnyNode): Iterable<Change> {
    const name = nameUsedBy(node, source);
    const constant = constants.get(name);
    const helper = helpers.get(name);
    if (constant !== undefined && isRead(node, source)) {
      for (const { kind, label, edit } of inside(constant)) {
        const text = `(${source.of(constant, edit)})`;
        yield { kind, label: `${name} ${label}`, edit: { start: node.start, end: node.end, text } };
      }
    } else if (helper !== undefined && source.parent(node)?.type === "CallExpression") {
      const isMethod = node.type === "MemberExpression";
      const isPortable = ({ kind, label }: Change): boolean =>
        COARSE.test(label) || (SLIPS.has(kind) && !label.includes(" > "));
      for (const { kind, label, edit } of inside(helper).filter(isPortable)) {
        const copy = source.of(helper, edit);
        const text = isMethod ? `(function ${copy}).bind(this)` : `(${copy})`;
        yield { kind, label: `> ${name} ${label}`, edit: { start: node.start, end: node.end, text } };
      }
    }
  }

  function changesAt(node: AnyNode): Change[] {
    return isExempt(node, source)
      ? []
      : [...classicChanges(node, source), ...slips(node, source), ...patternChanges(node), ...copies(node)];
  }

  const keys = new Map<string, number>();
  const definitions = [...constants.values()];
  return source.nodes
    .filter((node) => !definitions.some((definition) => contains(definition, node)))
    .flatMap((node) =>
      changesAt(node).map((made) => {
        const key = `${source.placeOf(node)} ${made.label}`;
        const count = (keys.get(key) ?? 0) + 1;
        keys.set(key, count);
        const line = node.loc?.start.line ?? 0;
        return { ...made, key: count > 1 ? `${key} #${count}` : key, library: source.library, line };
      }),
    );
}

/** The named patterns, tables and numbers, but for those that are read by index. */
function constantsOf(source: Source): Map<string, AnyNode> {
  const constants = new Map<string, AnyNode>();
  for (const node of source.nodes) {
    const name = source.nameOf(node) ?? "";
    const isPattern = node.type === "Literal" && node.regex !== undefined;
    const isDeclared = source.parent(node)?.type !== "AssignmentExpression";
    if (
      isDeclared &&
      (isPattern || /^(?!REGEXPS|FLAG)[A-Z_]+$|Elements$|Escapes$/.test(name)) &&
      name !== ""
    ) {
      constants.set(name, node);
    }
  }
  for (const [name, node] of constants) {
    if (
      source.text.includes(`${name}[`) ||
      source.lineage(node).some(isFunction) !== name.endsWith("Pattern")
    ) {
      constants.delete(name);
    }
  }
  return constants;
}

function nameUsedBy(node: AnyNode, source: Source): string {
  const isOwn = node.type === "MemberExpression" && /^this(\.REGEXPS)?$/.test(source.of(node.object));
  const name = isOwn || node.type === "Identifier" ? lastName(node) : "";
  return Object.hasOwn(ALIASES, name) ? (ALIASES[name] ?? name) : name;
}

/** Logging, the wording of errors and the module's own plumbing are no behaviour of the procedure. */
function isExempt(node: AnyNode, source: Source): boolean {
  return source.lineage(node).some((outer) => {
    const text = source.of(outer);
    return (
      outer.type === "ThrowStatement" ||
      (outer.type === "IfStatement" && /^(this\._debug|typeof module .*)$/.test(source.of(outer.test))) ||
      (outer.type === "ExpressionStatement" &&
        /^(this\.log\(|module\.exports|'use strict'|this\._allowedV)/.test(text)) ||
      outer.type === "TemplateLiteral"
    );
  });
}
