// Reads the command's operands as one collection: a document for each row, and for each other file.
import { basename, dirname, extname } from 'node:path';
import type { ThemeItem } from 'keylight/collection';
import {
  columnOf,
  describeUnread,
  EXTENSIONS,
  isTable,
  readDocument,
  TABLE_EXTENSIONS,
  type Document,
  type Table,
} from 'keylight/read';
import { KeylightError, messageOf } from '../../error.js';
import { collect, listFiles, readBytes, STANDARD_INPUT, type FoundFile } from '../files.js';
import { UsageError } from '../flags.js';
import { ProgressBar } from '../progress.js';
import { expectsTable, readRows, type TableFlags } from '../table.js';
import { warn, withFlagHint } from '../terminal.js';

export interface PlacedText extends ThemeItem {
  input: Document;
  file: string;
  /** For a row. */
  line?: number;
}

export interface SourceFlags extends TableFlags {
  by?: string;
  name?: string;
  password?: string;
}

/** What any document can be grouped by, unless its table has a column of that name. */
const PLACES = new Map([
  ['file', (file: string) => file],
  ['folder', (file: string) => basename(dirname(file))],
]);

function groupReader(file: string, by: string | undefined, table?: Table) {
  if (by === undefined) return () => undefined;
  const placeOf = PLACES.get(by.toLowerCase());
  const isColumn = table?.columns.some((column) => column.toLowerCase() === by.toLowerCase());
  if (placeOf && !isColumn) return () => placeOf(file);
  if (!table) throw new UsageError(`"${file}" has no columns. Use --by folder or --by file.`);
  const place = table.columns.indexOf(columnOf(table, by));
  return (cells: string[] = []) => cells[place];
}

async function sourcesIn(
  found: FoundFile,
  flags: SourceFlags,
  isRows: boolean,
): Promise<PlacedText[]> {
  const isPiped = found.path === STANDARD_INPUT;
  const file = isPiped ? (flags.name ?? 'standard input') : found.path;
  const bytes = await (isPiped ? collect(process.stdin, file) : readBytes(found));
  if (isRows || (await isTable(bytes, file))) {
    const { table, documents, description } = await readRows(bytes, file, flags);
    const groupOf = groupReader(file, flags.by, table);
    warn(description);
    return documents.map(({ cells, ...row }) => ({ ...row, file, group: groupOf(cells) }));
  }
  const group = groupReader(file, flags.by)();
  const { password, encoding } = flags;
  const document = await readDocument(bytes, { name: file, password, encoding });
  const unread = describeUnread(document, file);
  if (unread) warn(unread);
  const { text, headings, skip, markup } = document;
  return [{ file, group, input: { text, headings, skip, markup } }];
}

/** A folder's data files are its documents only if it has next to no others, such as a README. */
function filesIn(path: string) {
  if (path === STANDARD_INPUT) return { files: [{ path }], problems: [], passedOver: 0 };
  const listing = listFiles([path], [...EXTENSIONS, ...TABLE_EXTENSIONS]);
  const isDocument = ({ path }: FoundFile) => EXTENSIONS.includes(extname(path).toLowerCase());
  const prose = listing.files.filter((file) => isDocument(file) && !/\.txt$/i.test(file.path));
  const documents = listing.files.filter(isDocument);
  if (prose.length < 2 && documents.length < 10) return listing;
  const passedOver = listing.passedOver + listing.files.length - documents.length;
  return { ...listing, files: documents, passedOver };
}

/** Reports each file that fails, and reads the rest. */
export async function readSources(operands: string[], flags: SourceFlags) {
  const listings = operands.map(filesIn);
  const files: FoundFile[] = listings.flatMap(({ files }) => files);
  const problems = listings.flatMap(({ problems }) => problems);
  problems.forEach(warn);
  // One text has no themes, so a lone plain file is a list of answers.
  const isList = files.length === 1 && /^-$|\.txt$/i.test(operands[0] ?? '');
  const [read, progress] = [[] as PlacedText[][], new ProgressBar(files.length, 'reading')];
  for (const found of files) {
    try {
      read.push(await sourcesIn(found, flags, isList || expectsTable(flags, files.length)));
    } catch (error) {
      progress.clear();
      if (
        !(error instanceof KeylightError) ||
        (files.length === 1 && error.code === 'invalid-option')
      ) {
        progress.stop();
        throw error;
      }
      problems.push(messageOf(error));
      warn(withFlagHint(error));
    }
    progress.add(1, 1);
  }
  progress.stop();
  const passedOver = listings.reduce((sum, { passedOver }) => sum + passedOver, 0);
  return { sources: read.flat(), failures: problems.length, passedOver };
}
