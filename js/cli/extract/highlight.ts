// `--highlight`: writes a marked copy of the one PDF that the command reads.
import { fstatSync, readFileSync, statSync } from 'node:fs';
import { highlightPdf, type HighlightOptions, type Phrase } from 'keylight/pdf';
import { KeylightError } from '../../error.js';
import { reasonOf, STANDARD_INPUT } from '../files.js';
import { UsageError } from '../flags.js';
import { replaceFile } from '../replace-file.js';

const statsOf = (path: string) => statSync(path, { throwIfNoEntry: false, bigint: true });

export function checkHighlighting(target: string, [input = '', ...others]: string[]): void {
  const from = input === STANDARD_INPUT ? fstatSync(0, { bigint: true }) : statsOf(input);
  if (!target || others.length > 0 || from?.isDirectory())
    throw new UsageError('--highlight takes one PDF: keylight paper.pdf --highlight marked.pdf');
  const to = statsOf(target);
  if (to && to.dev === from?.dev && to.ino === from.ino)
    throw new UsageError(
      `--highlight never overwrites its input. Give another name than "${target}".`,
    );
}

/** Whether `path` is free, or holds only `original` and the highlights of an earlier run. */
function mayReplace(path: string, original: Uint8Array): boolean {
  const stats = statsOf(path);
  if (!stats?.size) return true;
  if (!stats.isFile() || stats.size > 2 ** 30) return false;
  const bytes = readFileSync(path);
  const update = bytes.toString('latin1', original.length);
  const isOurs = update.split('%%EOF').length === 2 && update.includes('(Keylight)');
  return bytes.subarray(0, original.length).equals(original) && (isOurs || !update);
}

export async function writeHighlighted(
  target: string,
  original: Uint8Array,
  keyphrases: Phrase[],
  options: HighlightOptions,
): Promise<void> {
  const marked = await highlightPdf(original, keyphrases, options);
  try {
    if (!mayReplace(target, original))
      throw new Error('it holds something else. Remove it, or give another name');
    replaceFile(target, marked);
  } catch (cause) {
    const message = `"${target}" was not written: ${reasonOf(cause)}.`;
    throw new KeylightError('invalid-input', message, { cause });
  }
}
