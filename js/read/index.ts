import { checkTextLength } from '../limits.js';
import { checkIsText, containerOf } from './formats.js';
import { Job } from './job.js';
import { checkSize } from './limits.js';
import { readText } from './text.js';
import type { FileDocument, ReadOptions, Source } from './types.js';

export { KeylightError, type ErrorCode } from '../error.js';
export type { Document, Heading, Span } from '../types.js';
export { EXTENSIONS } from './formats.js';
export { detectMarkup } from './markup.js';
export type * from './types.js';

export async function readDocument(
  source: Source,
  options: ReadOptions = {},
): Promise<FileDocument> {
  const name = options.name ?? (source as Partial<File>).name;
  const job = new Job({ ...options, name });
  job.throwIfAborted();
  if (typeof source !== 'string') {
    const bytes = new Uint8Array(source instanceof Blob ? await source.arrayBuffer() : source);
    checkSize(bytes.length, job.subject);
    if (containerOf(bytes, job)) throw job.error('unavailable', 'has a format with no reader yet.');
    source = (await import('./decode.js')).decodeText(bytes);
    checkIsText(source, job);
  }
  checkTextLength(source.length, job.subject);
  return readText(source);
}
