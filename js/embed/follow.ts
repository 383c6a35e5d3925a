// Reads an element's article, and reads it again when what the page shows has changed.
import { ElementText } from '../highlight/index.js';
import { isShown, rootsOf, scopeOf, type Scope } from './scope.js';

/** Milliseconds from a change to the next reading, during which further changes gather. */
const SETTLING = 250;
/** Milliseconds after which a page that is never idle is read all the same. */
const LONGEST_WAIT = 2000;
/** Characters. Less than this, outside the article, is a clock or a menu and no new article. */
const SMALLEST_CHANGE = 100;

const CHANGES = { subtree: true, childList: true, characterData: true, attributes: true };

function idle(): Promise<unknown> {
  return new Promise((resolve) =>
    // Safari has no idle callbacks.
    typeof requestIdleCallback === 'function'
      ? requestIdleCallback(resolve, { timeout: LONGEST_WAIT })
      : setTimeout(resolve),
  );
}

const shownText = (element?: Element) =>
  element && isShown(element) ? ((element as HTMLElement).innerText ?? '') : '';

/** Far cheaper than a reading, so that a page that animates by class or style is not slowed. */
function viewOf(scope?: Scope, article?: Element) {
  const around = scope?.element === article ? 0 : shownText(scope?.element).length;
  return { scope: scope?.element, around, text: shownText(article) };
}

/** Yields the article's text once the page is idle and after each change; `undefined` if there is none. */
export async function* followArticle(element: Element, signal: AbortSignal) {
  let text: ElementText | undefined;
  let seen: ReturnType<typeof viewOf> | undefined;
  let wake = () => {};
  const observer = new MutationObserver((records) => {
    // New nodes need new paint, even where they have the same words.
    const isRewritten = ({ type, target, attributeName }: MutationRecord) =>
      (type !== 'attributes' || attributeName === 'aria-hidden') && text?.element.contains(target);
    if (records.some(isRewritten)) seen = undefined;
    wake();
  });
  function isAsSeen(scope?: Scope): boolean {
    const now = viewOf(scope, text?.element);
    if (!seen || now.scope !== seen.scope || now.text !== seen.text) return false;
    return Math.abs(now.around - seen.around) < SMALLEST_CHANGE;
  }
  signal.addEventListener('abort', () => wake());
  for (const root of rootsOf(element)) observer.observe(root, CHANGES);
  try {
    for (await idle(); !signal.aborted; await idle()) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      const scope = scopeOf(element);
      if (!isAsSeen(scope)) {
        const exclude = element.getAttribute('exclude') || undefined;
        text = scope && new ElementText(scope.element, { exclude, findArticle: scope.findArticle });
        seen = viewOf(scope, text?.element);
        yield text;
      }
      await changed;
      await new Promise((resolve) => setTimeout(resolve, SETTLING));
    }
  } finally {
    observer.disconnect();
  }
}
