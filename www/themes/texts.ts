// The texts whose themes are counted: the rows of the open tables, or else the open documents.
import { documentsOf, withoutRepeats, findColumns, type Columns, type Table } from 'keylight/read';
import { KeylightError } from 'keylight/worker';
import { showsTables, state, type OpenFile } from '../state.js';
import type { CountedText, Texts } from './types.js';

const MOST_GROUPS = 60;
/** What texts can be compared by without a column. */
const [FILE, FOLDER] = ['(file)', '(folder)'];

export const openTables = () => state.files.flatMap(({ table }) => table ?? []);

export const allColumns = () => [...new Set(openTables().flatMap(({ columns }) => columns))];

function columnsOf(table: Table, wanted: string | undefined): Columns | undefined {
  try {
    const textField = table.columns.find((column) => column === wanted);
    return findColumns(table, { textField });
  } catch (error) {
    if (error instanceof KeylightError) return undefined;
    throw error;
  }
}

function rowsOf(table: Table, columns: Columns, isAlone: boolean): CountedText[] {
  const { name = '' } = table;
  return documentsOf(table, columns).map(({ input, id, line, cells }) => ({
    input,
    label: id ?? `${isAlone ? 'Row' : `${name}, row`} ${line}`,
    valueIn: (column) => (column === FILE ? name : (cells[table.columns.indexOf(column)] ?? '')),
  }));
}

const textOf = ({ name, document }: OpenFile): CountedText => ({
  input: document,
  label: name,
  valueIn: () => name.split('/').at(-2) ?? '',
});

function makesGroups(texts: CountedText[], column: string): boolean {
  const values = new Set<string>();
  for (const text of texts) {
    if (values.add(text.valueIn(column).toLowerCase()).size > MOST_GROUPS) return false;
  }
  return values.size > 1 && values.size < texts.length;
}

export function readTexts(): Texts {
  const tables = openTables();
  const chosen = tables.map((table) => columnsOf(table, state.textColumn));
  if (!chosen.every((columns) => columns !== undefined)) return { all: [], groupColumns: [] };
  const read = showsTables()
    ? tables.flatMap((table, at) => rowsOf(table, chosen[at] as Columns, tables.length === 1))
    : state.files.map(textOf);
  const unique = showsTables() ? withoutRepeats(read) : read;
  const all = state.countsOnce ? unique : read;
  const textColumn = chosen[0]?.text;
  const columns = showsTables() ? [...allColumns(), FILE] : [FOLDER];
  const groupColumns = columns.filter((name) => name !== textColumn && makesGroups(all, name));
  return { all, textColumn, repeats: read.length - unique.length, groupColumns };
}
