import type { Span } from '../types.js';
import type { ElementText } from './element-text.js';

export interface HighlightOptions {
  /** What `::highlight(name)` selects. Default `'keylight'`. */
  name?: string;
  /** Where highlights of different names overlap, the higher lies on top. Default 0. */
  priority?: number;
}

/** In a layer, so that any rule of the page's own wins. The tints suit light and dark pages. */
const DEFAULT_LOOK = `@layer keylight {
  ::highlight(keylight) { background-color: var(--keylight-highlight, #ffc40059) }
  ::highlight(keylight-chosen) { background-color: var(--keylight-chosen, #4d94ff59) }
  ::highlight(keylight-current) {
    background-color: var(--keylight-current, #1f5fc4);
    color: var(--keylight-current-text, #fff);
  }
}`;

let sheet: CSSStyleSheet | undefined;

/** An adopted sheet adds nothing to the DOM and needs nothing of a Content-Security-Policy. */
function adoptDefaultLook(element: Element): void {
  const root = element.getRootNode();
  if (root !== document && !(root instanceof ShadowRoot)) return;
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(DEFAULT_LOOK);
  const { adoptedStyleSheets } = root as DocumentOrShadowRoot & Node;
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}

/**
 * Paints `spans` without changing the DOM, and returns a function that erases them.
 * Calls with one name add up. A browser without the CSS Custom Highlight API paints nothing.
 */
export function highlight(
  text: ElementText,
  spans: readonly Span[],
  { name = 'keylight', priority = 0 }: HighlightOptions = {},
): () => void {
  if (!CSS.highlights) return () => {};
  adoptDefaultLook(text.element);
  const ranges = spans.flatMap((span) => text.range(span) ?? []);
  const shared = CSS.highlights.get(name) ?? new Highlight();
  shared.priority = priority;
  for (const range of ranges) shared.add(range);
  CSS.highlights.set(name, shared);
  return () => {
    for (const range of ranges.splice(0)) shared.delete(range);
  };
}
