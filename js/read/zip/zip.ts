import { SAVE_AS } from '../formats.js';
import type { Job } from '../job.js';
import type { FileDocument } from '../types.js';
import { Archive } from './archive.js';
import { mainPartOf, readDocx } from './docx.js';
import { readOdt } from './odt.js';

const SLIDES = 'ppt/presentation.xml';

/** Reads whichever zipped format the archive holds, whatever the file is called. */
export async function readZip(bytes: Uint8Array, job: Job): Promise<FileDocument> {
  const archive = new Archive(bytes, job);
  const refuse = (kind: string, remedy = SAVE_AS) =>
    job.error('unsupported-format', `is ${kind}, which Keylight cannot read. ${remedy}`);
  if (archive.has('META-INF/container.xml')) {
    return (await job.load(import('./epub.js'))).readEpub(archive);
  }
  if (archive.has('content.xml')) {
    const type = archive.has('mimetype') ? archive.text('mimetype') : 'opendocument.text';
    if (type.includes('opendocument.text')) return readOdt(archive);
    throw refuse('an OpenDocument spreadsheet, presentation or drawing');
  }
  if (archive.has(SLIDES)) return (await job.load(import('./pptx.js'))).readPptx(archive, SLIDES);
  if (archive.has('xl/workbook.xml'))
    throw job.error('unsupported-format', 'is an Excel workbook. Read its rows with readTable.');
  if (archive.has('Index/Document.iwa')) throw refuse('a Pages, Keynote or Numbers file');
  const main = mainPartOf(archive);
  if (main) return readDocx(archive, main);
  throw refuse('a zip archive with no DOCX, PPTX, ODT or EPUB structure', 'Unpack it first.');
}
