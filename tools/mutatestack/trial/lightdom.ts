// As much of a DOM as Readability uses, many times faster than jsdom. It never parses: its trees are copies of
// jsdom's. It only sorts out the trials, since jsdom repeats each one that shows a difference.

import { requireFromStack } from "../mutants/source.ts";
import { HTML } from "./runtime.ts";

const SVG = "http://www.w3.org/2000/svg";
const VOID =
  /^(area|base|basefont|bgsound|br|col|embed|frame|hr|img|input|keygen|link|meta|param|source|track|wbr)$/;
const RAW_TEXT = /^(style|script|xmp|iframe|noembed|noframes|plaintext|noscript)$/;
const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "\u00a0": "&nbsp;",
  '"': "&quot;",
  "<": "&lt;",
  ">": "&gt;",
};

const escaped = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (found) => ESCAPES[found] ?? "");

function checked(name: string): string {
  if (name === "") {
    throw new Error("the name is empty");
  }
  return name;
}

class Attribute {
  constructor(
    readonly name: string,
    readonly value: string,
  ) {}

  cloneNode(): Attribute {
    return this;
  }
}

/** What the copies of one document share: its URLs, and all that jsdom has answered about it. */
interface Origin {
  document: Pick<Document, "title" | "baseURI" | "documentURI">;
  fragments: Map<string, LightNode>;
}

let scratch: Document | undefined;
const styles = new Map<string, object | undefined>();

/** An element of jsdom's, in a cloned document as Readability's is. */
function realElement(namespace: string, name: string): HTMLElement {
  scratch ??= new (requireFromStack("jsdom").JSDOM)("<!doctype html>").window.document.cloneNode(
    true,
  ) as Document;
  return scratch.createElementNS(namespace, name) as HTMLElement;
}

export class LightNode {
  parentNode: LightNode | null = null;
  firstChild: LightNode | null = null;
  lastChild: LightNode | null = null;
  nextSibling: LightNode | null = null;
  previousSibling: LightNode | null = null;
  readability: unknown;
  // Both are cleared when the subtree changes.
  private text: string | undefined;
  private markup: string | undefined;

  private constructor(
    private readonly origin: Origin,
    readonly nodeType: number,
    readonly namespaceURI = "",
    readonly localName = "",
    readonly tagName = nodeType === 1
      ? namespaceURI === HTML
        ? localName.toUpperCase()
        : localName
      : undefined,
    public attributes: Attribute[] = [],
    private readonly data = "",
  ) {}

  /** Gives nothing if Readability could move a base element, since jsdom's base URL then depends on when it is asked for. */
  static from(document: Document): LightNode | undefined {
    const bases = Array.from(document.getElementsByTagName("base"));
    if (bases.some(({ parentNode }) => parentNode !== document.head)) {
      return undefined;
    }
    const { title, baseURI, documentURI } = document;
    const root = LightNode.copy(document, {
      document: { title, baseURI, documentURI },
      fragments: new Map(),
    });
    void [root.innerHTML, root.textContent];
    return root;
  }

  private static copy(real: Node, origin: Origin): LightNode {
    const { namespaceURI, localName, tagName, attributes = [] } = real as Element;
    const list = Array.from(attributes, ({ name, value }) => new Attribute(name, value));
    const node = new LightNode(
      origin,
      real.nodeType,
      namespaceURI ?? "",
      localName,
      tagName,
      list,
      real.nodeValue ?? "",
    );
    for (let child = real.firstChild; child; child = child.nextSibling) {
      node.appendChild(LightNode.copy(child, origin));
    }
    return node;
  }

  cloneNode(): LightNode {
    const { origin, nodeType, namespaceURI, localName, tagName, attributes, data } = this;
    const node = new LightNode(origin, nodeType, namespaceURI, localName, tagName, attributes, data);
    for (let child = this.firstChild; child; child = child.nextSibling) {
      node.appendChild(child.cloneNode());
    }
    node.text = this.text;
    node.markup = this.markup;
    return node;
  }

  // Any node stands in for its document, where only these are asked for.

  get ownerDocument(): LightNode {
    return this;
  }

  createElement(name: string): LightNode {
    return new LightNode(this.origin, 1, HTML, checked(name).toLowerCase());
  }

  createTextNode(data: string): LightNode {
    return new LightNode(this.origin, 3, "", "", undefined, [], data);
  }

  get documentElement(): LightNode | null {
    return this.firstElementChild;
  }

  get body(): LightNode | undefined {
    return this.documentElement?.children.find(({ tagName }) => tagName === "BODY" || tagName === "FRAMESET");
  }

  get title(): string {
    return this.origin.document.title;
  }

  get baseURI(): string {
    return this.origin.document.baseURI;
  }

  get documentURI(): string {
    return this.origin.document.documentURI;
  }

  // The tree.

  get nodeName(): string {
    return this.tagName ?? "#node";
  }

  get childNodes(): LightNode[] {
    const nodes = [];
    for (let child = this.firstChild; child; child = child.nextSibling) {
      nodes.push(child);
    }
    return nodes;
  }

  get children(): LightNode[] {
    return this.childNodes.filter(({ nodeType }) => nodeType === 1);
  }

  get firstElementChild(): LightNode | null {
    return elementFrom(this.firstChild, "nextSibling");
  }

  get lastElementChild(): LightNode | null {
    return elementFrom(this.lastChild, "previousSibling");
  }

  get nextElementSibling(): LightNode | null {
    return elementFrom(this.nextSibling, "nextSibling");
  }

  get previousElementSibling(): LightNode | null {
    return elementFrom(this.previousSibling, "previousSibling");
  }

  getElementsByTagName(name: string): LightNode[] {
    return this.collect([name], []);
  }

  querySelectorAll(names: string): LightNode[] {
    return this.collect(checked(names).toLowerCase().split(","), []);
  }

  private collect(names: string[], found: LightNode[]): LightNode[] {
    for (let child = this.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === 1) {
        if (names.includes(child.localName) || names[0] === "*") {
          found.push(child);
        }
        child.collect(names, found);
      }
    }
    return found;
  }

  appendChild(child: LightNode): void {
    this.insert(child, null);
  }

  replaceChild(child: LightNode, old: LightNode): void {
    this.insert(child, old);
    old.remove();
  }

  removeChild(child: LightNode): void {
    child.remove();
  }

  remove(): void {
    this.parentNode?.link(this.previousSibling, this.nextSibling);
    this.parentNode = this.previousSibling = this.nextSibling = null;
  }

  private insert(child: LightNode, before: LightNode | null): void {
    for (let outer: LightNode | null = this; outer; outer = outer.parentNode) {
      if (outer === child || (before && before.parentNode !== this)) {
        throw new Error("the node cannot go there");
      }
    }
    child.remove();
    child.parentNode = this;
    this.link(before ? before.previousSibling : this.lastChild, child);
    this.link(child, before);
  }

  private link(left: LightNode | null, right: LightNode | null): void {
    if (left) left.nextSibling = right;
    else this.firstChild = right;
    if (right) right.previousSibling = left;
    else this.lastChild = left;
    this.changed();
  }

  private changed(): void {
    if (this.text !== undefined || this.markup !== undefined) {
      this.text = this.markup = undefined;
      this.parentNode?.changed();
    }
  }

  // Attributes. The list is shared between copies, so it is replaced and never edited.

  getAttribute(name: string): string | null {
    if (this.nodeType !== 1) {
      throw new Error("only an element has attributes");
    }
    return this.attributes.find((attribute) => attribute.name === name)?.value ?? null;
  }

  hasAttribute(name: string): boolean {
    return this.getAttribute(name) !== null;
  }

  setAttribute(name: string, value: unknown): void {
    this.setAttributeNode(new Attribute(checked(name), String(value)));
  }

  setAttributeNode(attribute: Attribute): void {
    const index = this.attributes.findIndex(({ name }) => name === attribute.name);
    this.attributes = index < 0 ? [...this.attributes, attribute] : this.attributes.with(index, attribute);
    this.changed();
  }

  removeAttribute(name: string): void {
    if (this.hasAttribute(name)) {
      this.attributes = this.attributes.filter((attribute) => attribute.name !== name);
      this.changed();
    }
  }

  get id(): string {
    return this.getAttribute("id") ?? "";
  }

  set id(value: string) {
    this.setAttribute("id", value);
  }

  get className(): string | object {
    return this.namespaceURI === SVG ? {} : (this.getAttribute("class") ?? "");
  }

  set className(value: string) {
    this.setAttribute("class", value);
  }

  get src(): string | undefined {
    const src = this.getAttribute("src");
    return this.tagName === "IMG"
      ? src === null
        ? ""
        : (URL.parse(src, this.baseURI)?.href ?? src)
      : undefined;
  }

  get srcset(): string | undefined {
    return this.tagName === "IMG" ? (this.getAttribute("srcset") ?? "") : undefined;
  }

  get style(): object | undefined {
    const style = this.getAttribute("style");
    const key = style === null ? this.namespaceURI : `${this.namespaceURI} ${style}`;
    if (!styles.has(key)) {
      const real = realElement(this.namespaceURI, "a");
      real.setAttribute("style", style ?? "");
      styles.set(key, real.style && { display: real.style.display, visibility: real.style.visibility });
    }
    return styles.get(key);
  }

  // Text and markup.

  get textContent(): string {
    this.text ??= this.childNodes.reduce(
      (text, child) => (child.nodeType === 8 ? text : text + child.textContent),
      this.data,
    );
    return this.text;
  }

  get innerHTML(): string {
    const isRaw = this.namespaceURI === HTML && RAW_TEXT.test(this.localName);
    return this.childNodes.reduce(
      (text, child) => text + (isRaw && child.nodeType === 3 ? child.data : child.outerHTML),
      "",
    );
  }

  set innerHTML(markup: string) {
    const key = `${this.localName} ${markup}`;
    let fragment = this.origin.fragments.get(key);
    if (fragment === undefined) {
      const real = realElement(this.namespaceURI, this.localName);
      real.innerHTML = markup;
      fragment = LightNode.copy(real, this.origin);
      this.origin.fragments.set(key, fragment);
    }
    for (const child of this.childNodes) child.remove();
    for (const child of fragment.childNodes) this.appendChild(child.cloneNode());
  }

  private get outerHTML(): string {
    if (this.nodeType !== 1) {
      this.markup ??= this.nodeType === 8 ? `<!--${this.data}-->` : escaped(this.data, /[&\u00a0<>]/g);
    } else if (this.markup === undefined) {
      const attributes = this.attributes.map(
        ({ name, value }) => ` ${name}="${escaped(value, /[&\u00a0"]/g)}"`,
      );
      const isVoid = this.namespaceURI === HTML && VOID.test(this.localName);
      this.markup = `<${this.localName}${attributes.join("")}>${isVoid ? "" : `${this.innerHTML}</${this.localName}>`}`;
    }
    return this.markup;
  }
}

function elementFrom(
  start: LightNode | null,
  direction: "nextSibling" | "previousSibling",
): LightNode | null {
  let node = start;
  while (node && node.nodeType !== 1) {
    node = node[direction];
  }
  return node;
}
