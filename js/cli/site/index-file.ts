// Keeps the JSON file on disk, and never replaces a file that is something else.
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { UsageError } from '../flags.js';
import { replaceFile } from '../replace-file.js';
import { print, printable } from '../terminal.js';
import { ENDINGS } from './folder.js';
import { problemWith } from './reading.js';
import type { SiteIndex } from './site-index.js';

const contentOf = (out: string) =>
  out !== '-' && statSync(out, { throwIfNoEntry: false })?.isFile()
    ? readFileSync(out, 'utf8')
    : undefined;

function parsed(json: string): SiteIndex | undefined {
  try {
    const index = JSON.parse(json) as SiteIndex;
    const isPage = ({ url, file, tags }: SiteIndex['pages'][number]) =>
      typeof url === 'string' && typeof file === 'string' && Array.isArray(tags);
    const isOurs = index.version === 1 && Array.isArray(index.tags) && index.pages.every(isPage);
    return isOurs ? index : undefined;
  } catch {
    return undefined;
  }
}

/** What an earlier run left at `out`. Throws if anything else is there. */
export function earlierIndex(out: string): SiteIndex | undefined {
  if (ENDINGS.includes(extname(out).toLowerCase())) {
    throw new UsageError(`--out names the JSON file, and "${out}" would be a page.`);
  }
  const json = contentOf(out);
  const index = json ? parsed(json) : undefined;
  if (!json || index) return index;
  throw new UsageError(
    `"${out}" was not written by keylight site, and stays as it is. Move it, or give another --out.`,
  );
}

export async function saveIndex(index: SiteIndex, out: string): Promise<void> {
  const lines = JSON.stringify(index, null, 2).split('\n');
  const json = `${lines.map(printable).join('\n')}\n`;
  if (out === '-') return print(json);
  try {
    // A file left as it is does not wake a generator that watches the folder.
    if (contentOf(out) === json) return;
    mkdirSync(dirname(out), { recursive: true });
    replaceFile(out, json);
  } catch (cause) {
    throw new Error(problemWith(out, cause), { cause });
  }
}
