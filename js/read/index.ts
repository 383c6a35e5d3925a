import { checkTextLength } from '../limits.js';
import { maskGutenbergLicence } from './boilerplate.js';
import { checkTextSize, containerOf, envelopeOf, headOf, markupOf } from './formats.js';
import { Job } from './job.js';
import { checkReadOptions } from './options.js';
import { bytesOf, nameOf } from './source.js';
import { namesTable } from './table/formats.js';
import { readText } from './text.js';
import type { FileDocument, ReadOptions, Source } from './types.js';

export { KeylightError, type ErrorCode } from '../error.js';
export type { Document, Heading, MarkupSpan, Span } from '../types.js';
export { EXTENSIONS } from './formats.js';
export { formatTime } from './time.js';
export { detectMarkup } from './markup.js';
export { columnOf, findColumns } from './table/columns.js';
export { documentsOf, withoutRepeats } from './table/documents.js';
export { TABLE_EXTENSIONS } from './table/formats.js';
export { isTable, readTable } from './table/index.js';
export type * from './table/types.js';
export { describeUnread } from './unread.js';
export type * from './types.js';

/** The text and structure of a file in any format that `EXTENSIONS` lists. */
export async function readDocument(
  source: Source,
  options: ReadOptions = {},
): Promise<FileDocument> {
  checkReadOptions(options);
  const job = new Job({ ...options, name: nameOf(source, options.name) });
  job.throwIfAborted();
  try {
    const document = await (typeof source === 'string'
      ? readString(source, job)
      : readBytes(await bytesOf(source, job), job));
    if (!/\S/.test(document.text)) throw job.error('empty-file', 'has no text.');
    maskGutenbergLicence(document);
    job.finish();
    return document;
  } catch (cause) {
    throw job.failure(cause);
  }
}

/** The characters of a file that is only text, such as CSV, in whichever encoding it was saved. */
export async function decodeFile(
  source: Source,
  name?: string,
  encoding?: string,
): Promise<string> {
  if (typeof source === 'string') return source;
  const job = new Job({ name: nameOf(source, name), encoding });
  const bytes = await bytesOf(source, job);
  return bytes.length > 0 ? (await job.load(import('./decode.js'))).decodeText(bytes, job) : '';
}

async function readBytes(bytes: Uint8Array, job: Job): Promise<FileDocument> {
  if (bytes.length === 0) throw job.error('empty-file', 'is empty.');
  switch (containerOf(bytes, job)) {
    case 'pdf':
      return (await job.load(import('./pdf/pdf.js'))).readPdf(bytes, job);
    case 'zip':
      return (await job.load(import('./zip/zip.js'))).readZip(bytes, job);
    default:
      return readTextFile(bytes, job);
  }
}

async function readTextFile(bytes: Uint8Array, job: Job): Promise<FileDocument> {
  const [head, { name }] = [headOf(bytes), job.options];
  // Each part of a mail declares its own encoding.
  if (envelopeOf(head, name) === 'eml') return readMail(bytes, job);
  checkTextSize(bytes, job);
  const { decodeText } = await job.load(import('./decode.js'));
  return readString(await decodeText(bytes, job, markupOf(head, name) === 'html'), job);
}

async function readMail(source: Uint8Array | string, job: Job): Promise<FileDocument> {
  return (await job.load(import('./mail.js'))).readMail(source, job);
}

async function readString(text: string, job: Job): Promise<FileDocument> {
  if (namesTable(job.options.name)) {
    throw job.error('unsupported-format', 'has a document in each row. Read it with readTable.');
  }
  const envelope = envelopeOf(text, job.options.name);
  if (envelope === 'eml') return readMail(text, job);
  if (envelope)
    return (await job.load(import('./subtitles.js'))).readSubtitles(text, job, envelope);
  const markup = markupOf(text, job.options.name);
  if (markup === 'html') return (await job.load(import('./html/html.js'))).readHtml(text, job);
  checkTextLength(text.length, job.subject);
  if (markup === 'text') return readText(text);
  return (await job.load(import('./markdown/markdown.js'))).readMarkdown(text, job);
}
