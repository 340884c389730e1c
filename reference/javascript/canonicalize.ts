// The six steps on the libraries that define them. This file is the protocol's ground truth.

import { createHash } from "node:crypto";
import { Readability } from "@mozilla/readability";
import { type DOMWindow, JSDOM, VirtualConsole } from "jsdom";
import TurndownService from "turndown";

export type Format = "html" | "markdown";

/** What each stage gave. A Markdown source has no `article`. */
export interface Stages {
  title?: string;
  article?: string;
  fallback?: boolean;
  converted: string;
  markdown: string;
}

const THIN_BELOW = 80;

const turndown = new TurndownService({
  headingStyle: "atx",
  codeBlockStyle: "fenced",
  bulletListMarker: "-",
  emDelimiter: "*",
});

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

export function isThin(markdown: string): boolean {
  return markdown.trim().length < THIN_BELOW;
}

export function runStages(body: Uint8Array, url: string, format: Format): Stages {
  const text = new TextDecoder().decode(body);
  if (format === "markdown") {
    return { converted: text, markdown: normalize(text) };
  }
  const extracted = extract(text, url);
  const converted = turndown.turndown(extracted.article);
  return { ...extracted, converted, markdown: normalize(converted) };
}

function extract(html: string, url: string): { title: string; article: string; fallback: boolean } {
  // A console without listeners keeps jsdom's complaints about style sheets off stderr.
  const { window } = new JSDOM(html, { url, virtualConsole: new VirtualConsole() });
  try {
    const { document } = window;
    strip(document);
    const found = new Readability(document.cloneNode(true) as Document).parse();
    return {
      title: (found?.title || document.title).trim(),
      article: found?.content ?? document.body?.innerHTML ?? "",
      fallback: found === null,
    };
  } finally {
    release(window);
  }
}

function release(window: DOMWindow): void {
  try {
    window.close();
  } catch {
    // Closing only frees memory. It throws after an iframe in SVG, which must not cost the result.
  }
}

function strip(document: Document): void {
  for (const element of document.querySelectorAll("script, style, template")) {
    element.remove();
  }
  const showComments = 0x80;
  const walker = document.createTreeWalker(document, showComments);
  const comments: Comment[] = [];
  while (walker.nextNode()) {
    comments.push(walker.currentNode as Comment);
  }
  for (const comment of comments) {
    comment.remove();
  }
}

function normalize(text: string): string {
  const tidy = text
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    .replace(/[ \t]+$/gm, "")
    .replace(/\n{3,}/g, "\n\n");
  return `${tidy.trim()}\n`;
}
