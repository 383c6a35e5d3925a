// Turns the parser's events into a tree of what the page shows, and a tree back into events.
import { textOf, type Attributes, type PageElement } from '../../article/box.js';
import type { Metadata } from '../../article/headline.js';
import { isUnseen, type HtmlVisitor } from './parser.js';

/** A tree takes some 500 bytes for each element. The longest standards have about 300,000. */
const MOST_ELEMENTS = 500_000;

/** React streams `<div hidden id="S:1">`, and a script moves its content to `<template id="B:1">`. */
const STREAMED = /^(.*)S:([\da-f]+)$/;
const PLACEHOLDER = /^(.*)[BP]:([\da-f]+)$/;

export class TreeBuilder implements HtmlVisitor {
  readonly metadata: Metadata = { meta: new Map() };
  /** What shows only without scripts, or once one has run. Each is a tree apart. */
  readonly hidden: PageElement[] = [];
  readonly #page: PageElement = { name: 'body', attributes: {}, children: [] };
  readonly #open: PageElement[] = [];
  readonly #placeholders = new Map<string, PageElement>();
  /** React's boundaries that are open, each with the number of elements around it. */
  readonly #boundaries: { depth: number; fallback?: PageElement }[] = [];
  #elements = 0;

  /** `undefined` if the page is too large to hold as a tree. */
  get page(): PageElement | undefined {
    return this.#elements > MOST_ELEMENTS ? undefined : this.#page;
  }

  open(name: string, attributes: Attributes): void {
    if (++this.#elements > MOST_ELEMENTS) return;
    const { id = '', property = attributes.name, content } = attributes;
    const { meta } = this.metadata;
    if (name === 'meta' && property && content && !meta.has(property)) meta.set(property, content);
    const element: PageElement = { name, attributes, children: [] };
    const place = this.#placeholders.get(STREAMED.exec(id)?.slice(1).join() ?? '');
    if (place) place.children = element.children;
    else if (name === 'template' && PLACEHOLDER.test(id)) this.#addPlaceholder(id);
    else if (!isUnseen(name, attributes, this.#parent.name)) this.#parent.children.push(element);
    else if (/^(?:noscript|div|main|article|section)$/.test(name)) this.hidden.push(element);
    this.#open.push(element);
  }

  text(text: string): void {
    if (!this.page) return;
    const { children } = this.#parent;
    // The parser hands over each entity on its own.
    if (typeof children.at(-1) === 'string') children.push((children.pop() as string) + text);
    else children.push(text);
  }

  /** React sets a boundary between `<!--$?-->` and `<!--/$-->` while its content is to come. */
  comment(text: string): void {
    if (/^\$[?!]?$/.test(text)) this.#boundaries.push({ depth: this.#open.length });
    if (text === '/$' && this.#boundaries.pop()?.fallback === this.#parent) this.#open.pop();
  }

  close(): void {
    if (this.#boundaries.at(-1)?.fallback === this.#parent) this.comment('/$');
    const closed = this.#open.pop() ?? this.#page;
    const { name, children } = closed;
    // An array that has grown keeps room for many more items, and a copy does not.
    if (closed !== this.#page) closed.children = children.slice();
    if (name !== 'title' || this.#open.some((element) => element.name === 'svg')) return;
    this.metadata.title ??= children.map(textOf).join('');
  }

  get #parent(): PageElement {
    return this.#open.at(-1) ?? this.#page;
  }

  /** It holds the boundary's fallback, such as "Loading", until the content takes its place. */
  #addPlaceholder(id: string): void {
    const placeholder: PageElement = { name: 'slot', attributes: {}, children: [] };
    this.#placeholders.set(PLACEHOLDER.exec(id)?.slice(1).join() ?? '', placeholder);
    this.#parent.children.push(placeholder);
    const boundary = this.#boundaries.at(-1);
    if (!id.includes('B:') || boundary?.depth !== this.#open.length) return;
    boundary.fallback = placeholder;
    this.#open.push(placeholder);
  }
}

export function visitTree(
  node: PageElement | string,
  leftOut: Set<PageElement>,
  visitor: HtmlVisitor,
): void {
  if (typeof node === 'string') return visitor.text(node);
  visitor.open(node.name, node.attributes);
  if (!leftOut.has(node)) for (const child of node.children) visitTree(child, leftOut, visitor);
  visitor.close();
}
