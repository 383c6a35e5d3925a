// Files in which each row or record is a document.
import { containerOf } from '../formats.js';
import { Job } from '../job.js';
import { checkReadOptions } from '../options.js';
import { bytesOf, nameOf } from '../source.js';
import type { Source } from '../types.js';
import { HEAD, isGzipped, namesDocument, tableFormatOf } from './formats.js';
import { lineCounter } from './limits.js';
import type { Grid, Table, TableFormat, TableOptions } from './types.js';

/** Whether `readTable` is the reader for this file. It looks only at the name and the start. */
export async function isTable(source: Source, name = nameOf(source)): Promise<boolean> {
  if (namesDocument(name)) return false;
  if (typeof source === 'string') return tableFormatOf(source, name) !== undefined;
  const start = source instanceof Blob ? source.slice(0, HEAD) : source;
  return tableFormatOf(await bytesOf(start, new Job({ name })), name) !== undefined;
}

/** The rows of a spreadsheet, of JSON records or of a bibliographic export, which may be gzipped. */
export async function readTable(source: Source, options: TableOptions = {}): Promise<Table> {
  checkReadOptions(options, 'readTable', { sheet: 'string', header: 'boolean' });
  const name = nameOf(source, options.name);
  const job = new Job({ ...options, name });
  job.throwIfAborted();
  try {
    const content = await contentOf(source, job);
    // The caller says that it is a table, and a list of answers has no signature.
    const format = tableFormatOf(content, name) ?? 'csv';
    const grid = await gridOf(content, format, job, options);
    job.finish();
    return { format, name, ...grid };
  } catch (cause) {
    throw job.failure(cause);
  }
}

async function contentOf(source: Source, job: Job): Promise<Uint8Array | string> {
  if (typeof source === 'string') return source;
  const bytes = await bytesOf(source, job);
  if (!isGzipped(job.options.name)) return bytes;
  return (await job.load(import('./gzip.js'))).gunzipped(bytes, job);
}

async function textOf(content: Uint8Array | string, job: Job): Promise<string> {
  if (content.length === 0) return '';
  if (typeof content !== 'string' && containerOf(content, job)) {
    throw job.error('unsupported-format', 'is no table. Save the table as CSV or XLSX.');
  }
  lineCounter(job)(content);
  const text =
    typeof content === 'string'
      ? content
      : await (await job.load(import('../decode.js'))).decodeText(content, job);
  // Files that were joined keep their byte order marks.
  return text.replace(/\r\n?/g, '\n').replace(/^\ufeff+/gm, '');
}

async function gridOf(
  content: Uint8Array | string,
  format: TableFormat,
  job: Job,
  { sheet, header = true }: TableOptions,
): Promise<Grid> {
  if (format === 'xlsx') {
    return (await job.load(import('./workbook.js'))).readWorkbook(content, job, header, sheet);
  }
  const text = await textOf(content, job);
  switch (format) {
    case 'csv':
      return (await job.load(import('./delimited.js'))).readDelimited(text, job, header);
    case 'json':
      return (await job.load(import('./json.js'))).readJson(text, job);
    case 'bibtex':
      return (await job.load(import('./bibtex.js'))).readBibtex(text, job);
    default:
      return (await job.load(import('./tagged.js'))).readTagged(text, format, job);
  }
}
