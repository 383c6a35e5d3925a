// What can be told of built HTML pages only by comparing them.
import type { Page } from './page.js';

/** The values that more than half of the lists have, and at least two. */
function widespread(lists: string[][]): string[] {
  const counts = new Map<string, number>();
  for (const value of lists.flatMap((list) => [...new Set(list)])) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const least = Math.max(1, lists.length / 2);
  return [...counts].flatMap(([value, count]) => (count > least ? [value] : []));
}

/** What built pages call their site. */
export const siteNames = (pages: Page[]) =>
  widespread(pages.flatMap(({ head }) => (head ? [head.names] : [])));

/** A built page without tags takes its keywords, less those that the whole site has. */
export function withKeywords(pages: Page[]): Page[] {
  const keywordsOf = ({ head }: Page) => head?.keywords ?? [];
  const sitewide = new Set(widespread(pages.filter(({ head }) => head).map(keywordsOf)));
  return pages.map((page) =>
    page.tags.length > 0
      ? page
      : { ...page, tags: keywordsOf(page).filter((keyword) => !sitewide.has(keyword)) },
  );
}

/** A page that was built beside its Markdown source is the same page. */
export function withoutBuiltCopies(pages: Page[]): Page[] {
  const stemOf = ({ file }: Page) => file.replace(/(?:\/index)?\.\w+$/, '');
  const sources = new Set(pages.filter(({ head }) => !head).map(stemOf));
  return pages.filter((page) => !page.head || !sources.has(stemOf(page)));
}
