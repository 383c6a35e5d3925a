// Decides which columns make a row's document.
import { KeylightError } from '../../error.js';
import { findColumn, ID_NAMES, TEXT_NAMES } from './names.js';
import type { ColumnOptions, Columns, Table } from './types.js';

/** Rows that are looked at, spread over the table. */
const SAMPLE = 2000;
/** How many times the prose of any other column the text has, where that is all there is to go by. */
const CLEAR_LEAD = 3;
/** The most words that a category or a file's name has, on average. */
const LABEL_WORDS = 4;
const LISTED = 40;

/** Names, addresses and codes have few words in lower case. Some scripts have no case or spaces. */
const PROSE_WORD = /(?<!\S)\p{Ll}[\p{L}\p{M}'’]*(?=[.,;:!?]*(?!\S))|\p{Lo}{1,3}/gu;
const ANY_WORD = /\p{L}{2,}/gu;

function refusal(table: Table, problem: string): KeylightError {
  const names = table.columns.slice(0, LISTED).map((name) => `"${name}"`);
  const list = names.join(', ') + (table.columns.length > LISTED ? ' and more' : '');
  const subject = table.name ? `"${table.name}"` : 'The table';
  return new KeylightError('invalid-option', `${subject} ${problem}. Its columns are ${list}.`);
}

/** The first column with one of these names, in any letter case. The error for none lists them all. */
export function columnOf(table: Table, ...names: string[]): string {
  const column = findColumn(table.columns, ...names);
  if (column !== undefined) return column;
  const quoted = names.map((name) => `"${name}"`);
  const choices = new Intl.ListFormat('en', { type: 'disjunction' }).format(quoted);
  throw refusal(table, `has no column ${choices}`);
}

/** Each value counts once, so that a column of categories has next to none. */
function valuesIn({ columns, rows }: Table, column: string): string[] {
  const [place, step] = [columns.indexOf(column), Math.ceil(rows.length / SAMPLE)];
  const values = new Set<string>();
  for (let at = 0; at < rows.length; at += step) values.add(rows[at]?.cells[place] ?? '');
  return [...values].filter((value) => value && !/^[[{]["'{]/.test(value));
}

function wordsIn(table: Table, column: string, word: RegExp): number {
  const texts = valuesIn(table, column);
  return texts.reduce((sum, text) => sum + (text.slice(0, 2000).match(word)?.length ?? 0), 0);
}

function findText(table: Table, title: string | undefined, id: string | undefined): string {
  const { columns } = table;
  const isFilled = (column: string) => {
    const place = columns.indexOf(column);
    return table.rows.some(({ cells }) => /\p{L}/u.test(cells[place] ?? ''));
  };
  const others = columns.filter((column) => column !== title && column !== id);
  // "Content" as often holds a rating, and "document" a file's name.
  const isLabel = (column: string) =>
    /^(?:body|content|document)$/i.test(column) &&
    wordsIn(table, column, ANY_WORD) <= LABEL_WORDS * valuesIn(table, column).length &&
    others.some(
      (other) =>
        wordsIn(table, other, PROSE_WORD) > CLEAR_LEAD * wordsIn(table, column, PROSE_WORD),
    );
  const named = TEXT_NAMES.flatMap((name) => findColumn(columns, name) ?? []).find(
    (column) => isFilled(column) && !isLabel(column),
  );
  if (named !== undefined) return named;
  // An export without abstracts still has prose, in its addresses and its notes on funding.
  const marks = ['authors', 'journal', 'doi'].filter((name) => findColumn(columns, name));
  if (title !== undefined && marks.length >= 2) return title;
  for (const word of [PROSE_WORD, ANY_WORD]) {
    const sizes = others.map((column) => wordsIn(table, column, word));
    const [most = 0, next = 0] = [...sizes].sort((a, b) => b - a);
    if (title !== undefined && wordsIn(table, title, word) > CLEAR_LEAD * most) return title;
    if (most === 0) continue;
    if (most >= CLEAR_LEAD * next) return others[sizes.indexOf(most)] as string;
    throw refusal(table, 'has several columns that could be the text');
  }
  if (table.rows.length === 0) return findColumn(columns, ...TEXT_NAMES) ?? columns[0] ?? 'text';
  throw refusal(table, 'has no column of text');
}

/** The columns with each row's text, title and id. If the text is unclear, the error lists them all. */
export function findColumns(table: Table, options: ColumnOptions = {}): Columns {
  const { textField, titleField, idField } = options;
  const given = (name?: string) => (name === undefined ? undefined : columnOf(table, name));
  const title = given(titleField) ?? findColumn(table.columns, 'title');
  const id =
    given(idField) ??
    findColumn(table.columns, ...ID_NAMES) ??
    table.columns.slice(0, 1).find((name) => /(?:[\s_-][Ii]|[a-z]I)[Dd]$/.test(name));
  const text = given(textField) ?? findText(table, title, id);
  return { text, title: title === text ? undefined : title, id };
}
