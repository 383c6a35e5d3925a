import { stringify } from 'csv-stringify/sync';
import type { Keyphrase, Span } from 'keylight';
import { printable } from './terminal.js';

export interface Result {
  file: string;
  /** For a row or a record: its line, and its own id if it has one. */
  line?: number;
  id?: unknown;
  unreadPages?: number[];
  keyphrases: (Omit<Keyphrase, 'mentions'> & { mentions: (Span & { page?: number })[] })[];
}

export interface Layout {
  header: string;
  /** Goes between two results. */
  separator: string;
  format(result: Result): string;
}

type Row = Result['keyphrases'][number];

/** The most pages and reasons that a row of the table lists. */
const SHOWN = 5;

const pagesOf = ({ mentions }: Row) => [...new Set(mentions.flatMap(({ page }) => page ?? []))];
const idOf = ({ id }: Result) => (typeof id === 'string' ? id : (JSON.stringify(id) ?? ''));

function notesOn(row: Row): string {
  const pages = pagesOf(row);
  const where = pages.length
    ? ` on p. ${pages.slice(0, SHOWN).join(', ')}${pages.length > SHOWN ? ', …' : ''}`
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
    ...[row.score.toFixed(4), row.mentions.length, pagesOf(row).join(' ')],
  ]);
  // A spreadsheet would run a cell that starts like a formula.
  return stringify(rows, { escape_formulas: true });
}

export const LAYOUTS = {
  table: { header: '', separator: '\n', format: table },
  json: { header: '', separator: '', format: (result) => `${printable(JSON.stringify(result))}\n` },
  csv: { header: 'file,line,id,rank,phrase,score,mentions,pages\n', separator: '', format: csv },
} satisfies Record<string, Layout>;
