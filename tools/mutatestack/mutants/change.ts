import type { AnyNode } from "acorn";
import type { Edit } from "./source.ts";

export const KINDS = [
  "Conditions",
  "Operators",
  "Constants",
  "Dropped statements and calls",
  "Dropped table entries",
  "Lengths",
  "Trimming and collapsing",
  "Letter case",
  "Namespaces",
  "Patterns",
] as const;

export type Kind = (typeof KINDS)[number];

/** One small change to a node. */
export interface Change {
  kind: Kind;
  label: string;
  edit: Edit;
}

export function change(
  kind: Kind,
  label: string,
  node: Pick<AnyNode, "start" | "end">,
  text: string,
): Change {
  return { kind, label, edit: { start: node.start, end: node.end, text } };
}
