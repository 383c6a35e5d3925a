// CSV and its relatives.
import Papa from 'papaparse';
import type { Job } from '../job.js';
import { faultAt } from './fault.js';
import { underHeader } from './header.js';
import { checkCells } from './limits.js';
import type { Grid, Row } from './types.js';

/** People who type a file put a space after the delimiter, and so before a quotation mark. */
const DELIMITERS = ['\t', ';', ',', '|', '; ', ', '];
/** A character that no text has, for a file of one column and for one without quoting. */
const [NO_DELIMITER, NO_QUOTE] = ['\x1f', '\x02'];
const SAMPLE = { characters: 1_000_000, rows: 200 };

const SETTINGS = { newline: '\n', fastMode: false } as const;
/** Each may cost a pass over the rest of the file. */
const MOST_REPAIRS = 200;

interface Dialect {
  delimiter: string;
  quoteChar: string;
}

interface Place {
  offset: number;
  line: number;
}

/** The share of the sample's rows that `delimiter` divides alike, or 0 if it is only punctuation. */
function fitOf(sample: string, delimiter: string, quoteChar: string): number {
  const { data } = Papa.parse<string[]>(sample, {
    ...SETTINGS,
    delimiter,
    quoteChar,
    preview: SAMPLE.rows,
  });
  const rows = data.filter((cells) => cells.some((cell) => cell.trim()));
  const divided = rows.filter(({ length }) => length > 1);
  const counts = new Map<number, number>();
  for (const { length } of divided) counts.set(length, (counts.get(length) ?? 0) + 1);
  const alike = Math.max(0, ...counts.values()) / rows.length;
  const isTight = (cells: string[]) =>
    !delimiter.endsWith(' ') && cells.slice(1).some((cell) => !cell.startsWith(' '));
  if (divided.filter(isTight).length * 2 >= rows.length) return alike || 0;
  // Only a header tells such delimiters from the commas of prose.
  return alike >= 0.9 && rows[0] === divided[0] ? alike : 0;
}

function delimiterOf(text: string): string {
  const sample = text.slice(0, SAMPLE.characters);
  for (const quoteChar of ['"', NO_QUOTE]) {
    const fits = DELIMITERS.map((delimiter) => fitOf(sample, delimiter, quoteChar));
    const best = Math.max(...fits);
    if (best > 0) return DELIMITERS[fits.indexOf(best)] as string;
    if (!/^"[^"\n]*"[^"\n]|[\t;,|]"[^"\n]*"[^"\n\t;,|]/m.test(sample)) break;
  }
  return NO_DELIMITER;
}

/** Adds the rows from `place` on, up to one that is wrongly quoted, and gives that one's flaw. */
function readOn(text: string, place: Place, dialect: Dialect, rows: Row[], job: Job) {
  const start = place.offset;
  let flaw: string | undefined;
  Papa.parse<string[]>(text.slice(start), {
    ...SETTINGS,
    ...dialect,
    step({ data, meta, errors: [error] }, parser) {
      if (error) {
        flaw = error.code === 'MissingQuotes' ? 'never closed' : 'out of place';
        return parser.abort();
      }
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line: place.line, cells });
      checkCells(rows.length, cells.length, job);
      for (const cell of data) place.line += cell.includes('\n') ? cell.split('\n').length - 1 : 0;
      place.line++;
      place.offset = start + meta.cursor;
    },
  });
  return flaw;
}

/** Many programs write tabs with no quoting at all. Then each line is a whole row. */
function unquotedRows(text: string, delimiter: string, job: Job): Row[] | undefined {
  const rows: Row[] = [];
  readOn(text, { offset: 0, line: 1 }, { delimiter, quoteChar: NO_QUOTE }, rows, job);
  const isWhole = ({ cells }: Row) =>
    cells.length === rows[0]?.cells.length && cells.every((cell) => !/^"(?:[^"]*|.*")$/.test(cell));
  return rows.every(isWhole) ? rows : undefined;
}

/** A wrongly quoted line is a row by itself if it fits the table, and a whole row follows it. */
function mended(lines: string[], delimiter: string, width: number): string[] | undefined {
  const [line = '', next = ''] = lines;
  const parse = (line: string) => Papa.parse<string[]>(line, { ...SETTINGS, delimiter });
  const following = parse(next);
  if (!next.trim() || following.errors.length > 0 || following.data[0]?.length !== width) {
    return undefined;
  }
  const literal = line.split(delimiter);
  const cells = literal.length === width ? literal : (parse(line).data[0] ?? []);
  return cells.map((cell) => cell.trim().replace(/^"([^"]*)"?$/, '$1'));
}

function rowsOf(text: string, delimiter: string, job: Job): Row[] {
  const [rows, place] = [[] as Row[], { offset: 0, line: 1 }];
  for (let repairs = 0; ; repairs++) {
    const flaw = readOn(text, place, { delimiter, quoteChar: '"' }, rows, job);
    if (!flaw) return rows;
    const unquoted = repairs === 0 && unquotedRows(text, delimiter, job);
    if (unquoted) return unquoted;
    const lines = text.slice(place.offset).split('\n', 2);
    const width = Math.max(...rows.slice(-SAMPLE.rows).map(({ cells }) => cells.length), 1);
    const cells = repairs < MOST_REPAIRS && mended(lines, delimiter, width);
    if (!cells) {
      const remedy = 'Put the cell in quotes, and double each one inside.';
      throw faultAt(job, place.line, `A quotation mark is ${flaw}. ${remedy}`);
    }
    rows.push({ line: place.line++, cells });
    place.offset += (lines[0] as string).length + 1;
  }
}

/** `text` ends its lines with line feeds alone. */
export function readDelimited(text: string, job: Job, mayHaveHeader: boolean): Grid {
  const delimiter = delimiterOf(text);
  const rows = rowsOf(text, delimiter, job);
  return underHeader(rows, mayHaveHeader, ({ line, cells }, width) => {
    const remedy = `Put a cell that holds ${JSON.stringify(delimiter)} in quotes.`;
    throw faultAt(job, line, `It has ${cells.length} cells and the header has ${width}. ${remedy}`);
  });
}
