/*! JSDOMParser.js, from @mozilla/readability, is under MPL-2.0: https://mozilla.org/MPL/2.0/ */
// Turns the parser's events into a tree for Readability, and a tree back into events.
import JSDOMParser from '@mozilla/readability/JSDOMParser.js';
import type { HtmlVisitor } from './parser.js';

/** Readability writes the tree out and parses it again as XML, which few other names would survive. */
const XML_NAME = /^[a-z][a-z0-9-]*$/;
const ATTRIBUTES =
  'class id role href rel itemprop name property content aria-hidden aria-modal'.split(' ');

/** Readability would drop these for an id such as `related-work` or a class such as `subheader`. */
const LABELS = /^(?:dt|h[1-6])$/;

/**
 * Readability visits each element once for every ancestor, and searches its siblings to move it.
 * These sums bound that work to about a second; the longest Wikipedia articles stay below them.
 */
const MAX_ANCESTOR_PAIRS = 2_000_000;
const MAX_SIBLING_PAIRS = 200_000_000;
const MAX_TEXT_VISITS = 50_000_000;
const MAX_DEPTH = 100;

export class TreeBuilder implements HtmlVisitor {
  readonly #page = new JSDOMParser().parse('<html><head></head><body></body></html>');
  readonly #open: Element[] = [];
  #ancestorPairs = 0;
  #siblingPairs = 0;
  #textVisits = 0;
  #isTooCostly = false;

  /** `undefined` if Readability would take too long on the page. */
  get page(): Document | undefined {
    return this.#isTooCostly ? undefined : this.#page;
  }

  open(name: string, attributes: Record<string, string | undefined>): void {
    if (this.#isTooCostly) return;
    // The tree has its one body, however many the page opens.
    if (name === 'html' || name === 'head' || name === 'body')
      return void this.#open.push(this.#parent);
    const element = this.#page.createElement(XML_NAME.test(name) ? name : 'span');
    for (const attribute of LABELS.test(name) ? [] : ATTRIBUTES) {
      const value = attributes[attribute];
      if (value !== undefined) element.setAttribute(attribute, value);
    }
    this.#append(element, 0);
    this.#open.push(element);
  }

  text(text: string): void {
    if (this.#isTooCostly) return;
    // The parser hands over each entity on its own.
    const last = this.#parent.lastChild;
    if (last?.nodeName === '#text') last.textContent += text;
    else this.#append(this.#page.createTextNode(text), text.length);
  }

  close(): void {
    this.#open.pop();
  }

  get #parent(): Element {
    return this.#open.at(-1) ?? this.#page.body;
  }

  #append(node: Node, characters: number): void {
    const depth = this.#open.length + 1;
    this.#ancestorPairs += depth;
    this.#textVisits += depth * characters;
    this.#siblingPairs += this.#parent.childNodes.length;
    this.#isTooCostly =
      depth > MAX_DEPTH ||
      this.#ancestorPairs > MAX_ANCESTOR_PAIRS ||
      this.#siblingPairs > MAX_SIBLING_PAIRS ||
      this.#textVisits > MAX_TEXT_VISITS;
    this.#parent.appendChild(node);
  }
}

export function visitTree(node: Node, visitor: HtmlVisitor): void {
  if (node.nodeName === '#text') return visitor.text(node.textContent ?? '');
  const { attributes, childNodes, nodeName } = node as Element;
  const pairs = Array.from(attributes, ({ name, value }) => [name, value] as const);
  visitor.open(nodeName.toLowerCase(), Object.fromEntries(pairs));
  for (const child of childNodes) visitTree(child, visitor);
  visitor.close();
}
