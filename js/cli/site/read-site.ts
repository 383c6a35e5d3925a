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
    pool.close();
  }
  return { pages, problems };
}
