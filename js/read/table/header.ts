// Finds the header among a sheet's rows, and leaves out what is no row of the table.
import { findColumn, TEXT_NAMES } from './names.js';
import type { Grid, Row } from './types.js';

/** How many rows of titles and notes may stand above the header. */
const PREAMBLE = 50;
const SAMPLE = 200;
/** How many of those may be as wide as the table, such as "Exported, 2024-03-01". */
const WIDE_NOTES = 3;
/** What a sheet of one column is often headed. */
const ANSWER_NAMES = ['answer', 'comment', 'feedback', 'response', 'review'].flatMap((name) => [
  name,
  `${name}s`,
]);

/** A data frame gives its first column, the index, no name. */
const filled = ({ cells }: Row) =>
  cells.filter((cell, at) => cell || (at === 0 && cells.length === 2)).length;
/** A number, a date or a time. */
const isValue = (cell = '') => /^[-+$€£]?\d[\d\s.,:/%TZ+-]*$|^\d+[- ]\p{L}{3}[- ]\d+$/u.test(cell);
const isComment = ({ cells: [first = ''] }: Row) => /^#+ /.test(first);
const namesText = ({ cells }: Row) =>
  findColumn(cells.filter(Boolean), ...TEXT_NAMES, ...ANSWER_NAMES) !== undefined;

/** Without numbers beneath it to tell by, a row is a header unless it reads like an answer. */
function readsLikeNames(row: Row): boolean {
  const cells = row.cells.filter(Boolean);
  if (namesText(row) || cells.some((cell) => /[?:？：]$/.test(cell))) return true;
  const longest = cells.length === 1 ? 3 : 12;
  return cells.every((cell) => !/[.!。！]$/.test(cell) && cell.split(' ').length <= longest);
}

/** An answer may be a word such as "Content". Then a question or rows like it come right before it. */
function isAnswer(row: Row, above: Row[]): boolean {
  const [first] = above;
  if (!first || row.line - first.line > above.length) return false;
  const isAlike = (other: Row) => filled(other) === filled(row) && !other.cells.some(isValue);
  const asks = first.cells.some((cell) => /[?？]$/.test(cell));
  return above.every(isAlike) && (asks || above.length > 1);
}

/** Qualtrics puts each question's wording and import id under the header, and SurveyMonkey its kind. */
function subheadsIn([first, second]: Row[]): number {
  if (second?.cells[0]?.startsWith('{"ImportId"')) return 2;
  return first?.cells.includes('Open-Ended Response') ? 1 : 0;
}

/** The header, if there is one. A table without one starts at its first row. */
function findHeader(rows: Row[]): Row | undefined {
  const sample = rows.slice(0, SAMPLE);
  const widest = Math.max(...sample.map(filled));
  const isWide = (row: Row) => filled(row) >= Math.min(widest, Math.max(2, widest / 2));
  const leading = sample
    .slice(0, PREAMBLE)
    .filter(isWide)
    .slice(0, WIDE_NOTES + 1);
  const valued = [...(leading.at(-1)?.cells.keys() ?? [])].filter((at) => {
    const cells = sample.filter(isWide).flatMap((row) => row.cells[at] || []);
    return cells.filter(isValue).length * 2 >= Math.max(1, cells.length);
  });
  function heads(row: Row): boolean {
    const names = valued.flatMap((at) => row.cells[at] || []);
    if (names.length === 0)
      return (valued.length === 0 || row === leading[0]) && readsLikeNames(row);
    // Columns may be named for years.
    if (namesText(row) && names.every((name) => /^(?:19|20)\d\d$/.test(name))) return true;
    return names.filter(isValue).length * 2 < names.length;
  }
  const isNote = (row: Row, next?: Row) =>
    next !== undefined &&
    heads(next) &&
    (filled(next) > filled(row) + 1 || (valued.length > 0 && (!heads(row) || isComment(row))));
  const header =
    leading.find(
      (row, at) => namesText(row) && heads(row) && !isAnswer(row, leading.slice(0, at)),
    ) ?? leading.find((row, at) => !isNote(row, leading[at + 1]));
  return header && heads(header) ? header : undefined;
}

function distinct(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((given, at) => {
    const name = given.replace(/\s+/g, ' ') || `column ${at + 1}`;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** `rows` are not blank. `onOverflow` hears of a row with cells beyond the header's. */
export function underHeader(
  rows: Row[],
  mayHaveHeader: boolean,
  onOverflow?: (row: Row, width: number) => void,
): Grid {
  if (rows.length === 0) return { columns: [], rows };
  const found = mayHaveHeader ? findHeader(rows) : undefined;
  const [header, first] = found ? [found.cells, rows.indexOf(found) + 1] : [[], 0];
  const subheads = subheadsIn(rows.slice(first, first + 2));
  // Files that were joined repeat the header.
  const body = rows
    .slice(first + subheads)
    .filter(({ cells }) => !found || header.some((name, at) => name !== (cells[at] ?? '')));
  const isUsed = header.map(Boolean);
  for (const row of body) {
    row.cells.forEach((cell, at) => {
      if (!cell) return;
      if (found && at >= header.length) onOverflow?.(row, header.length);
      isUsed[at] = true;
    });
  }
  const used = [...isUsed.keys()].filter((at) => isUsed[at]);
  for (const row of body) row.cells = used.map((at) => row.cells[at] ?? '');
  return { columns: distinct(used.map((at) => header[at] ?? '')), rows: body };
}
