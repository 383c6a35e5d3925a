// Copies what an element shows into the tree in which articles are found.
import { isProse, type PageElement } from '../article/box.js';
import type { Metadata } from '../article/headline.js';
import { asArticle, findArticle, type Article } from '../article/index.js';
import { isNotText } from '../article/names.js';

export interface ShownElement extends PageElement {
  source: Element;
  children: (ShownElement | string)[];
  /** The text nodes that the strings among `children` came from, in order. */
  texts: Text[];
  isBlock: boolean;
  keepsBreaks: boolean;
}

export type ShownArticle = Article & { root: ShownElement };

const IGNORED = '[data-keylight-ignore], keylight-phrases, keylight-tags';

const isCodeBlock = (element: Element) =>
  element.localName === 'pre' && (!!element.querySelector('code') || !isProse(element.textContent));

function snapshotOf(
  source: Element,
  isRead: (element: Element) => boolean,
  style = getComputedStyle(source),
): ShownElement {
  const attributes = Array.from(source.attributes, ({ name, value }) => [name, value] as const);
  const shown: ShownElement = {
    source,
    name: source.localName,
    attributes: Object.fromEntries(attributes),
    children: [],
    texts: [],
    isBlock: !/^(?:inline|ruby|contents|math)/.test(style.display),
    keepsBreaks: /^(?:pre|break-spaces)/.test(style.whiteSpace),
  };
  // An element that is not read stays, empty, since a block parts the text around it.
  if (!isRead(source)) return shown;
  for (let node = source.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE) {
      const inner = getComputedStyle(node as Element);
      if (inner.display !== 'none') shown.children.push(snapshotOf(node as Element, isRead, inner));
    } else if (node.nodeType === node.TEXT_NODE && style.visibility === 'visible') {
      shown.children.push((node as Text).data);
      shown.texts.push(node as Text);
    }
  }
  return shown;
}

function metadataOf(page: Document): Metadata {
  const entries = Array.from(page.querySelectorAll('meta'), (meta) => {
    return [meta.getAttribute('property') ?? meta.name, meta.content] as const;
  });
  return { title: page.title, meta: new Map(entries.reverse()) };
}

/** With `finds`, the article in `element`; without, all of it but the furniture. */
export function articleIn(element: Element, finds: boolean, exclude?: string): ShownArticle {
  const ignored = exclude ? `${IGNORED}, ${exclude}` : IGNORED;
  const isRead = (inner: Element) =>
    inner === element ||
    !(
      isNotText(inner.localName, inner.parentElement?.localName) ||
      inner.matches(ignored) ||
      isCodeBlock(inner)
    );
  const shown = snapshotOf(element, isRead);
  return (finds ? findArticle : asArticle)(
    shown,
    metadataOf(element.ownerDocument),
  ) as ShownArticle;
}
