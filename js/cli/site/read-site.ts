// Reads all of a site's files, on several threads if they are many.
import { Readable } from 'node:stream';
import { inOrder } from '../in-order.js';
import { Pool } from '../pool.js';
import { ProgressBar } from '../progress.js';
import type { PageFile } from './folder.js';
import { problemWith, readFile, type ReadOutcome, type ReadSettings } from './reading.js';

/** Fewer files are read before other threads could start. */
const SMALL_SITE = 300;
/** Files that each thread may be ahead. */
const LEAD = 8;

/** Hands each reading to `take`, in the files' order. */
export async function readFiles(
  files: PageFile[],
  settings: ReadSettings,
  threads: number,
  take: (reading: ReadOutcome, file: PageFile) => Promise<void>,
): Promise<void> {
  const script = new URL('./cli-site-thread.js', import.meta.url);
  const pool = new Pool<PageFile, ReadOutcome>(script, settings, threads);
  const read = (file: PageFile): Promise<ReadOutcome> =>
    files.length < SMALL_SITE || threads === 1
      ? readFile(file, settings)
      : pool.run(file).catch((cause: unknown) => ({ problem: problemWith(file.path, cause) }));
  const progress = new ProgressBar(files.length);
  try {
    await inOrder(Readable.from(files), LEAD * threads, read, (reading, file: PageFile) => {
      progress.add(1, 1);
      return take(reading, file);
    });
  } finally {
    progress.stop();
    pool.close();
  }
}
