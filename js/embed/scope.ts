// Which part of the page an element stands for.
import { areAlike } from '../article/box.js';
import { KeylightError } from '../error.js';

export interface Scope {
  element: Element;
  /** The article is still to be found in it. */
  findArticle: boolean;
}

/** Characters. */
const SHORTEST_POST = 60;
const LONGEST_TEASER = 500;

export const rootsOf = (element: Element) =>
  new Set([element.getRootNode() as ParentNode, document]);

const allNear = (element: Element, selector: string) =>
  [...rootsOf(element)].flatMap((root) => [...root.querySelectorAll(selector)]);

/** An element with `display: contents` has no box of its own. */
export const isShown = (element: Element): boolean =>
  getComputedStyle(element).display === 'contents'
    ? !element.parentElement || isShown(element.parentElement)
    : element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';

const lengthOf = (element: Element) =>
  element.matches('script, style, keylight-phrases') ? 0 : element.textContent.trim().length;

function isLike(one?: Element, other?: Element): boolean {
  const named = ({ localName, className }: Element) => {
    return { name: localName, attributes: { class: String(className) }, children: [] };
  };
  return !!one && !!other && one !== other && areAlike(named(one), named(other));
}

/** Where a page has an element for each post, this one's: around it, or else after or before it. */
function postOf(element: Element): Element | undefined {
  const all = allNear(element, element.localName);
  if (all.length < 2) return undefined;
  const counts = new Map<Element, number>();
  for (const each of all) {
    for (let box: Element | null = each; box; box = box.parentElement) {
      counts.set(box, (counts.get(box) ?? 0) + 1);
    }
  }
  const around = all.map((box) => {
    while (box.parentElement && counts.get(box.parentElement) === 1) box = box.parentElement;
    return box;
  });
  const beside = (way: 'nextElementSibling' | 'previousElementSibling') =>
    around.map((box) => {
      let longest = box;
      for (let next = box[way]; next && !counts.has(next); next = next[way]) {
        if (lengthOf(next) > lengthOf(longest)) longest = next;
      }
      return longest;
    });
  const at = all.indexOf(element);
  const layouts = [around, beside('nextElementSibling'), beside('previousElementSibling')].map(
    (boxes) => {
      const posts = boxes.map((box) => (lengthOf(box) >= SHORTEST_POST ? box : undefined));
      const post = posts[at];
      return { post, peers: posts.filter((other) => isLike(post, other)).length };
    },
  );
  const { post, peers } = layouts.reduce((best, next) => (next.peers > best.peers ? next : best));
  return peers > 0 ? post : undefined;
}

function ownArticle(element: Element): Element | undefined {
  const article = element.closest('article');
  const links = article?.querySelector(':is(h2, h3, h4) a[href], a[href] :is(h2, h3, h4)');
  return !article || (links && lengthOf(article) < LONGEST_TEASER) ? undefined : article;
}

function matchFor(element: Element, selector: string): Element | undefined {
  const matches = allNear(element, selector);
  const post = matches.length > 1 ? postOf(element) : undefined;
  return (
    element.closest(selector) ??
    matches.find((match) => post?.contains(match)) ??
    matches.find(isShown) ??
    matches[0] ??
    // On a <label>, `for` is a bare id, and people write it so here too.
    document.getElementById(selector) ??
    undefined
  );
}

export function scopeOf(element: Element): Scope | undefined {
  const selector = element.getAttribute('for')?.trim();
  if (!selector || selector === 'article') {
    // The page's own walk does not enter a shadow tree that the element is in.
    const root = element.getRootNode();
    const inShadow = root instanceof ShadowRoot ? root.querySelector('article, main') : undefined;
    const scope = postOf(element) ?? ownArticle(element) ?? inShadow ?? document.body;
    return { element: scope, findArticle: true };
  }
  try {
    const match = matchFor(element, selector);
    return match && { element: match, findArticle: false };
  } catch (cause) {
    const message = `The attribute 'for' must be a CSS selector, not ${JSON.stringify(selector)}.`;
    throw new KeylightError('invalid-option', message, { cause });
  }
}
