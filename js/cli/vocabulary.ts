// The file of `--vocabulary`: a term a line, a table of labels and synonyms, or JSON.
import { extname } from 'node:path';
import type { Term } from 'keylight';
import { decodeFile, readTable, TABLE_EXTENSIONS } from 'keylight/read';
import { messageOf } from '../error.js';
import { readBytes } from './files.js';
import { UsageError } from './flags.js';

const LABEL = /^(?:(?:skos:)?pref(?:erred)?[ _-]?)?(?:label|term|name|keyword|tag|concept)s?$/i;
const SYNONYMS = /syn|alt|alias|variant|also|used for/i;
const RELATED = /related/i;

const itemsIn = (cells: string[]) =>
  cells.flatMap((cell) => cell.split(/[|;\n]|, */)).flatMap((item) => item.trim() || []);

/** Without a header, the first cell of a row is the label and the others are its synonyms. */
function termsOf(rows: string[][]): Term[] {
  const headerAt = rows
    .slice(0, 5)
    .findIndex(
      (cells, at) =>
        cells.some((cell) => LABEL.test(cell)) &&
        (at === 0 || cells.some((cell) => SYNONYMS.test(cell))),
    );
  const header = rows[headerAt] ?? [];
  const labelAt = Math.max(
    0,
    header.findIndex((name) => LABEL.test(name)),
  );
  const namesSynonyms = header.some((name) => SYNONYMS.test(name));
  const isRelated = (at: number) => RELATED.test(header[at] ?? '');
  const isSynonym = (at: number) =>
    namesSynonyms && header[at] ? SYNONYMS.test(header[at]) : at > labelAt && !isRelated(at);
  return rows.slice(headerAt + 1).flatMap((cells) => {
    const label = cells[labelAt];
    const synonyms = itemsIn(cells.filter((_, at) => isSynonym(at)));
    return label
      ? { label, synonyms, related: itemsIn(cells.filter((_, at) => isRelated(at))) }
      : [];
  });
}

/** A term may have a comma, as "Washington, D.C." does, but then a space follows it. */
const DELIMITER = /\t|(?<=[\p{L}"]{2})[,;](?=\S)/u;

const isDelimited = (lines: string[]) =>
  lines.filter((line) => DELIMITER.test(line)).length * 2 >= lines.length;

export async function readVocabulary(path: string, encoding?: string): Promise<unknown> {
  const bytes = await readBytes({ path });
  const hasRows = TABLE_EXTENSIONS.includes(extname(path).toLowerCase()) && !/\.json$/i.test(path);
  if (!hasRows) {
    const text = await decodeFile(bytes, path, encoding);
    if (/^\s*[[{]/.test(text)) return parsed(text, path);
    const lines = text.split(/[\r\n]/).flatMap((line) => line.trim() || []);
    if (lines.length > 0 && !isDelimited(lines)) return lines;
  }
  const { rows } = await readTable(bytes, { name: path, encoding, header: false });
  // A table in which few labels have synonyms looks like one column.
  const terms = termsOf(
    rows.map(({ cells }) => (cells.length > 1 ? cells : cells.join().split(DELIMITER))),
  );
  if (terms.length === 0) throw new UsageError(`"${path}" has no terms.`);
  return terms;
}

function parsed(json: string, path: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new UsageError(`"${path}" is not valid JSON: ${messageOf(cause)}.`, { cause });
  }
}
