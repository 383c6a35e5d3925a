// A table's rows as documents, for every command that takes them.
import { documentsOf, findColumns, readTable, type Table } from 'keylight/read';
import { KeylightError } from '../error.js';
import type { Flags, FlagValues } from './flags.js';
import { countOf } from './wording.js';

export const TABLE_FLAGS = {
  'text-field': { value: 'NAME', help: 'the column or field with the text, if that is unclear' },
  'title-field': { value: 'NAME', help: 'the one with its title (default title)' },
  'id-field': { value: 'NAME', help: 'the one to repeat in the output (default id)' },
  sheet: { value: 'NAME', help: "a workbook's sheet (default: that with most text)" },
  encoding: { value: 'NAME', help: 'of text files, such as windows-1252 (default: detect)' },
} as const satisfies Flags;

export type TableFlags = FlagValues<typeof TABLE_FLAGS>;

/** A named column makes the only input a table, so that the flag is not passed over in silence. */
export const expectsTable = (flags: TableFlags, inputs: number) =>
  inputs === 1 && flags['text-field'] !== undefined;

function columnsOf(table: Table, flags: TableFlags) {
  const [textField, titleField, idField] = [
    flags['text-field'],
    flags['title-field'],
    flags['id-field'],
  ];
  try {
    return findColumns(table, { textField, titleField, idField });
  } catch (cause) {
    if (!(cause instanceof KeylightError) || (textField ?? titleField ?? idField)) throw cause;
    throw new KeylightError(cause.code, `${cause.message} Name one with --text-field.`, { cause });
  }
}

/** `description` tells the user what was taken for the text. */
export async function readRows(bytes: Uint8Array, name: string, flags: TableFlags) {
  const table = await readTable(bytes, { name, sheet: flags.sheet, encoding: flags.encoding });
  const { rows, sheet, sheets = [] } = table;
  if (rows.length === 0) throw new KeylightError('empty-file', `"${name}" has no rows.`);
  const columns = columnsOf(table, flags);
  const count = countOf(rows.length, 'row');
  const where =
    sheets.length > 1 ? ` in "${sheet}", one of ${sheets.length} sheets (see --sheet)` : '';
  const text = columns.title ? `the columns "${columns.title}" and` : 'the column';
  const description = `"${name}" has ${count}${where}. The text is ${text} "${columns.text}".`;
  return { table, columns, documents: documentsOf(table, columns), description };
}
