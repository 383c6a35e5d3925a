// Turns what the caller gives into items.
import { KeylightError } from '../../error.js';
import { columnOf, findColumns } from '../../read/table/columns.js';
import { documentsOf } from '../../read/table/documents.js';
import type { ColumnOptions, Table } from '../../read/table/types.js';
import type { Input } from '../../types.js';
import { checkIterable } from '../../worker/job.js';
import type { ThemeItem, ThemeSource } from './types.js';

const isTable = (source: unknown): source is Table =>
  Array.isArray((source as Table | undefined)?.columns) && Array.isArray((source as Table).rows);

export function itemsOf(source: ThemeSource, { by, ...fields }: ColumnOptions & { by?: string }) {
  if (isTable(source)) {
    const place = by === undefined ? -1 : source.columns.indexOf(columnOf(source, by));
    const rows = documentsOf(source, findColumns(source, fields));
    return rows.map(({ id, input, cells }): ThemeItem => ({ id, input, group: cells[place] }));
  }
  if (source instanceof Blob || source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    const message =
      "findThemes takes a file as a table: await readTable(file), of 'keylight/read'.";
    throw new KeylightError('invalid-input', message);
  }
  checkIterable(source, 'documents', 'strings or of { input, id, group }');
  const [unused] = Object.entries({ by, ...fields }).find(([, name]) => name !== undefined) ?? [];
  if (unused) {
    const message = `The option '${unused}' names a column, and only a table has those. Give each item as { input, id, group }.`;
    throw new KeylightError('invalid-option', message);
  }
  return source;
}

export function checkedItem(given: Input | ThemeItem, place: number): ThemeItem {
  const isItem = typeof given === 'object' && given !== null && 'input' in given;
  if (!isItem) return { input: given };
  // Ids and ratings are as often numbers.
  const [id, group] = [given.id, given.group].map((name: unknown) => {
    if (name === undefined || name === null) return undefined;
    if (typeof name === 'string' || typeof name === 'number') return String(name);
    throw new KeylightError('invalid-input', `The id and group of item ${place} must be strings.`);
  });
  return { input: given.input, id, group };
}
