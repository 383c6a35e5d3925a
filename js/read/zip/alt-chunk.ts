// A file that a Word document holds whole, and that Word converts when it opens the document.
import { decodeText } from '../decode.js';
import { readWholeHtml } from '../html/whole.js';
import { Job } from '../job.js';
import { readText } from '../text.js';
import type { FileDocument } from '../types.js';
import { Archive } from './archive.js';

/** `undefined` for a format that Keylight does not read, such as RTF. */
export async function readAltChunk(
  outer: Archive,
  part: string,
  readZip: (archive: Archive) => Promise<FileDocument | undefined>,
): Promise<FileDocument | undefined> {
  const job = new Job({ ...outer.job.options, onProgress: undefined });
  const bytes = outer.bytes(part);
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  if (head.startsWith('{\\rtf') || head.startsWith('ÐÏ')) return undefined;
  if (head.startsWith('PK')) {
    return outer.parent ? undefined : readZip(new Archive(bytes, job, outer));
  }
  if (/^MIME-Version:/im.test(head)) {
    return (await job.load(import('../mail.js'))).readMail(bytes, job);
  }
  const isPage = !/\.txt$/i.test(part);
  const text = await decodeText(bytes, job, isPage);
  return isPage ? readWholeHtml(text, job, 'html') : readText(text);
}
