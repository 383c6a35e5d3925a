import type { Page } from '../page.js';
import type { Head } from './head.js';

export type BuiltPage = Page & { head: Head };

export const isBuilt = (page: Page): page is BuiltPage => page.head !== undefined;

/** The values that more than `share` of the lists have, and at least two of them. */
export function widespread(lists: string[][], share = 0.5): Set<string> {
  const counts = new Map<string, number>();
  for (const value of lists.flatMap((list) => [...new Set(list)])) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const least = Math.max(1, share * lists.length);
  return new Set([...counts].flatMap(([value, count]) => (count > least ? [value] : [])));
}

/** The path that a link on a page leads to. A link with a host may still be to this site. */
export function targetOf(href: string, { url = '/' }: Page): string | undefined {
  const base = `https://site.invalid${url}`;
  return URL.canParse(href, base) ? new URL(href, base).pathname : undefined;
}
