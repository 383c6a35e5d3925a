import { KeylightError } from '../error.js';

/** Milliseconds from a change to the next reading, during which further changes gather. */
const SETTLING = 250;
/** Milliseconds after which a page that is never idle is read all the same. */
const LONGEST_WAIT = 2000;

const rootsOf = (element: Element) => new Set([element.getRootNode() as ParentNode, document]);

/** The match that `element` lies in, so that each post of a list can have its own; else the first. */
function nearest(element: Element, selector: string): Element | undefined {
  const first = Array.from(rootsOf(element), (root) => root.querySelector(selector)).find(Boolean);
  return element.closest(selector) ?? first ?? undefined;
}

export function articleFor(element: Element): Element | undefined {
  const selector = element.getAttribute('for');
  if (!selector) return nearest(element, 'article') ?? nearest(element, 'main') ?? document.body;
  try {
    // On a <label>, `for` is a bare id, and people write it so here too.
    return nearest(element, selector) ?? document.getElementById(selector) ?? undefined;
  } catch (cause) {
    const message = `The attribute 'for' must be a CSS selector, not ${JSON.stringify(selector)}.`;
    throw new KeylightError('invalid-option', message, { cause });
  }
}

function idle(): Promise<unknown> {
  return new Promise((resolve) =>
    // Safari has no idle callbacks.
    typeof requestIdleCallback === 'function'
      ? requestIdleCallback(resolve, { timeout: LONGEST_WAIT })
      : setTimeout(resolve),
  );
}

/** Yields the article once the page is idle, and again whenever it changes or is replaced. */
export async function* followArticle(element: Element, signal: AbortSignal) {
  let article: Element | undefined;
  let wake = () => {};
  const observer = new MutationObserver((records) => {
    const touched = records.some(({ target }) => article?.contains(target));
    if (touched || articleFor(element) !== article) wake();
  });
  const changes = {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['hidden', 'aria-hidden'],
  };
  signal.addEventListener('abort', () => wake());
  try {
    for (await idle(); !signal.aborted; await idle()) {
      article = articleFor(element);
      const changed = new Promise<void>((resolve) => (wake = resolve));
      for (const root of rootsOf(element)) observer.observe(root, changes);
      yield article;
      await changed;
      observer.disconnect();
      await new Promise((resolve) => setTimeout(resolve, SETTLING));
    }
  } finally {
    observer.disconnect();
  }
}
