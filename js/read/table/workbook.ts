import { strFromU8, unzipSync, zipSync } from 'fflate/browser';
import readXlsxFile from 'read-excel-file/universal';
import { KeylightError } from '../../error.js';
import type { Job } from '../job.js';
import { checkSize } from '../limits.js';
import { underHeader } from './header.js';
import { checkCells } from './limits.js';
import { plain } from './names.js';
import type { Row, Table } from './types.js';

/** The parser fills in every empty cell, so one stray value far out could take gigabytes. */
function checkExtent(sheet: string, job: Job): void {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of sheet.matchAll(/c r="([A-Z]+)(\d+)"[^<>]*[^/<>]>/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  checkCells(rows, columns, job);
}

/** The parser would unpack without a limit, and on threads that a page's policy may forbid. */
function unpacked(bytes: Uint8Array, job: Job): Uint8Array {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      checkSize((size += originalSize), `${job.subject}, once unpacked,`);
      return true;
    },
  });
  for (const [name, part] of Object.entries(parts)) {
    if (name.includes('worksheets/')) checkExtent(strFromU8(part), job);
  }
  return zipSync(parts, { level: 0 });
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.replace(/T00:00:00.000Z$|\.\d+Z$/, '') ?? '';
  return String((cell as string | null) ?? '')
    .replace(/\r\n?/g, '\n')
    .trim();
}

async function sheetsOf(content: Uint8Array | string, job: Job) {
  try {
    const bytes = unpacked(content as Uint8Array, job);
    // A long id has more digits than a number holds.
    const parseNumber = (digits: string) => (/^\d+$/.test(digits) ? digits : Number(digits));
    return await readXlsxFile(bytes.buffer as ArrayBuffer, { parseNumber });
  } catch (cause) {
    if (cause instanceof KeylightError) throw cause;
    if (typeof content !== 'string' && content[0] === 0xd0) {
      const kind = 'an old Excel file or a password-protected one';
      throw job.error('unsupported-format', `is ${kind}. Save it as XLSX, without a password.`);
    }
    throw job.damaged('it is cut short or is no Excel workbook', cause);
  }
}

const lettersIn = (rows: Row[]) =>
  rows.reduce((sum, { cells }) => sum + cells.join('').replace(/\P{L}+/gu, '').length, 0);

export async function readWorkbook(
  content: Uint8Array | string,
  job: Job,
  mayHaveHeader: boolean,
  wanted?: string,
): Promise<Omit<Table, 'format'>> {
  const sheets = (await sheetsOf(content, job))
    .map(({ sheet, data }) => ({
      sheet,
      rows: data
        .map((cells, at) => ({ line: at + 1, cells: cells.map(textOf) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }))
    .filter(({ rows }) => rows.length > 0);
  const names = sheets.map(({ sheet }) => sheet);
  const sizes = sheets.map(({ rows }) => (sheets.length > 1 ? lettersIn(rows) : 0));
  const chosen =
    wanted === undefined
      ? sheets[sizes.indexOf(Math.max(...sizes))]
      : sheets.find(({ sheet }) => plain(sheet) === plain(wanted));
  if (!chosen && wanted !== undefined) {
    const list = names.map((name) => `"${name}"`).join(', ');
    throw job.error('invalid-option', `has no sheet "${wanted}". Its sheets are ${list}.`);
  }
  return { sheet: chosen?.sheet, sheets: names, ...underHeader(chosen?.rows ?? [], mayHaveHeader) };
}
