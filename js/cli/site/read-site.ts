// Reads all of a site's files, on several threads if they are many.
import { Readable } from 'node:stream';
import { inOrder } from '../in-order.js';
import { Pool } from '../pool.js';
import { ProgressBar } from '../progress.js';
import type { SiteFile } from './folder.js';
import { problemWith, readPage, type Page, type PageSettings, type Reading } from './page.js';

/** Fewer files are read before other threads could start. */
const SMALL_SITE = 300;
/** Files that each thread may be ahead. */
const LEAD = 8;

export async function readPages(files: SiteFile[], settings: PageSettings, threads: number) {
  const script = new URL('./cli-site-thread.js', import.meta.url);
  const pool = new Pool<SiteFile, Reading>(script, settings, threads);
  const read = (file: SiteFile): Promise<Reading> =>
    files.length < SMALL_SITE || threads === 1
      ? readPage(file, settings)
      : pool.run(file).catch((cause: unknown) => ({ problem: problemWith(file.path, cause) }));
  const progress = new ProgressBar(files.length);
  const [pages, problems] = [[] as Page[], [] as string[]];
  try {
    await inOrder(Readable.from(files), LEAD * threads, read, ({ page, problem }) => {
      if (page) pages.push(page);
      if (problem) problems.push(problem);
      return Promise.resolve(progress.add(1, 1));
    });
  } finally {
    progress.stop();
    await pool.close();
  }
  return { pages, problems };
}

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
