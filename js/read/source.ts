import { KeylightError, messageOf } from '../error.js';
import type { Job } from './job.js';
import { checkSize } from './limits.js';
import type { Source } from './types.js';

/** Unlike `instanceof`, this holds for values from another frame or realm. */
const isA = (value: unknown, ...types: string[]) =>
  types.some((type) => Object.prototype.toString.call(value) === `[object ${type}]`);

/** The name that the caller gives, or else a `File`'s own. */
export const nameOf = (source: Source, name?: string) => name ?? (source as File | undefined)?.name;

/** The bytes of `source`. They may be the caller's own, so no reader may change them. */
export async function bytesOf(source: Exclude<Source, string>, job: Job): Promise<Uint8Array> {
  if (isA(source, 'Blob', 'File')) {
    const blob = source as Blob;
    checkSize(blob.size, job.subject);
    const buffer = await blob.arrayBuffer().catch((cause: unknown) => {
      throw job.error('invalid-input', `could not be opened: ${messageOf(cause)}`, cause);
    });
    return new Uint8Array(buffer);
  }
  const view = isA(source, 'ArrayBuffer') ? new Uint8Array(source as ArrayBuffer) : source;
  if (!ArrayBuffer.isView(view)) {
    throw new KeylightError(
      'invalid-input',
      "readDocument takes a file's content: a Uint8Array, an ArrayBuffer, a Blob or a string.",
    );
  }
  checkSize(view.byteLength, job.subject);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
