// `keylight/pdf`: keyphrases on a PDF's own pages. pdf.js loads on first use.
import { KeylightError } from '../error.js';
import { containerOf } from '../read/formats.js';
import { readDocument } from '../read/index.js';
import { Job } from '../read/job.js';
import { checkReadOptions } from '../read/options.js';
import { bytesOf, nameOf } from '../read/source.js';
import { checkPhrases } from './phrases.js';
import type { HighlightOptions, PdfOptions, PdfPages, PdfSource, Phrase } from './types.js';

export { KeylightError, type ErrorCode } from '../error.js';
export type { PdfLayout } from '../read/types.js';
export { boxesOf, pageSizesOf } from './boxes.js';
export type * from './types.js';

async function start(
  source: PdfSource,
  options: PdfOptions,
  call: string,
): Promise<[Uint8Array, Job]> {
  checkReadOptions(options, call);
  const job = new Job({ ...options, name: nameOf(source, options.name) });
  const bytes = await bytesOf(source, job);
  if (containerOf(bytes, job) !== 'pdf') throw job.error('unsupported-format', 'is not a PDF.');
  return [bytes, job];
}

/** A copy of a PDF with a highlight annotation on each mention. The original's bytes stay as its start. */
export async function highlightPdf(
  source: PdfSource,
  phrases: Phrase[],
  options: HighlightOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { layout: given, ...rest } = options ?? {};
  if (given !== undefined && !ArrayBuffer.isView(given?.edges)) {
    throw new KeylightError('invalid-option', "'layout' must be one that readDocument returned.");
  }
  const [bytes, job] = await start(source, rest, 'highlightPdf');
  const { layout } = given ? options : await readDocument(bytes, { ...job.options, layout: true });
  if (!layout) throw job.error('internal', 'gave no layout.');
  checkPhrases(phrases, layout);
  const { annotate } = await job.load(import('./annotate.js'));
  return annotate(bytes, phrases, layout, job);
}

/** Opens a PDF to draw its pages, in a browser. A worker is the place for it: pdf.js runs on this thread. */
export async function openPdf(source: PdfSource, options: PdfOptions = {}): Promise<PdfPages> {
  const [bytes, job] = await start(source, options, 'openPdf');
  if (typeof OffscreenCanvas === 'undefined')
    throw job.error('unavailable', 'cannot be drawn here, as there is no OffscreenCanvas.');
  return (await job.load(import('./draw.js'))).openToDraw(bytes, job);
}
