import { stringify } from 'csv-stringify/sync';
import type { Keyphrase, Span } from 'keylight';
import { formatTime } from 'keylight/read';
import { printable } from './terminal.js';

/** A record's own id: a string, or any other value as its JSON. */
export type Id = string | { json: string };

/** Where a mention is: on a page or a slide, or at a subtitle's time in seconds. */
export interface Place {
  page?: number;
  time?: number;
}

export interface Result {
  file: string;
  /** For a row or a record: its line, and its own id if it has one. */
  line?: number;
  id?: Id;
  unreadPages?: number[];
  unreadParts?: string[];
  keyphrases: (Omit<Keyphrase, 'mentions'> & { mentions: (Span & Place)[] })[];
}

export interface Layout {
  header: string;
  /** Goes between two results. */
  separator: string;
  format(result: Result): string;
}

type Row = Result['keyphrases'][number];

/** The most places and reasons that a row of the table lists. */
const SHOWN = 5;

const placesOf = ({ mentions }: Row) => [
  ...new Set(
    mentions.flatMap(({ page, time }) => (time === undefined ? (page ?? []) : formatTime(time))),
  ),
];
const idOf = ({ id }: Result) => (typeof id === 'string' ? id : (id?.json ?? ''));

function notesOn(row: Row): string {
  const places = placesOf(row);
  const preposition = typeof places[0] === 'number' ? 'on p.' : 'at';
  const where = places.length
    ? ` ${preposition} ${places.slice(0, SHOWN).join(', ')}${places.length > SHOWN ? ', …' : ''}`
    : '';
  const reasons = row.explanation?.features
    .slice(0, SHOWN)
    .map(
      ({ name, contribution }) =>
        `${name} ${contribution < 0 ? '' : '+'}${contribution.toFixed(2)}`,
    );
  const path = row.explanation?.path?.map(
    ({ name, value, threshold }) =>
      `${name} ${value > threshold ? '>' : '≤'} ${Number(threshold.toPrecision(3))}`,
  );
  return [where, reasons?.join(', ') ?? [], path?.join(' → ') ?? []].flat().join('\n         ');
}

function table(result: Result): string {
  const { file, line, keyphrases } = result;
  const name = [line ? `${file}:${line}` : file, idOf(result)].filter(Boolean).join('  ');
  const phrases = keyphrases.map(({ text }) => printable(text));
  const width = phrases.reduce((widest, { length }) => Math.max(widest, length), 'phrase'.length);
  const rows = keyphrases.map(
    (row, index) =>
      `  ${row.score.toFixed(2).padStart(5)}  ${phrases[index]?.padEnd(width)}  ${row.mentions.length}${notesOn(row)}`,
  );
  const heading = rows.length ? `  score  ${'phrase'.padEnd(width)}  mentions` : '  no keyphrases';
  return [printable(name), heading, ...rows, ''].join('\n');
}

function csv(result: Result): string {
  const [file, id] = [result.file, idOf(result)].map(printable);
  const rows = result.keyphrases.map((row, index) => [
    ...[file, result.line, id, index + 1, printable(row.text)],
    ...[row.score.toFixed(4), row.mentions.length, placesOf(row).join(' ')],
  ]);
  // A spreadsheet would run a cell that starts like a formula.
  return stringify(rows, { escape_formulas: true });
}

function json({ file, line, id, ...rest }: Result): string {
  const idField =
    id === undefined ? [] : `"id":${typeof id === 'string' ? JSON.stringify(id) : id.json}`;
  const [before, after] = [{ file, line }, rest].map((part) => JSON.stringify(part).slice(1, -1));
  return `{${printable([before, idField, after].flat().join(','))}}\n`;
}

export const LAYOUTS = {
  table: { header: '', separator: '\n', format: table },
  json: { header: '', separator: '', format: json },
  csv: { header: 'file,line,id,rank,phrase,score,mentions,pages\n', separator: '', format: csv },
} satisfies Record<string, Layout>;
