/** One way to take results out of the page. */
export interface Format {
  label: string;
  hint: string;
  /** What follows the document's name in the file's. */
  ending: string;
  type: string;
  write(): string;
}

/** A format that is not text, and takes a while to make. */
export interface FileFormat extends Omit<Format, 'type' | 'write'> {
  make(): Promise<Blob>;
}

type Cell = string | number;

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function csvCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const inert = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(cell) ? `'${cell}` : cell;
  return `"${inert.replaceAll('"', '""')}"`;
}

export const rounded = (score: number) => Number(score.toFixed(4));

export const lines = (texts: string[]) => texts.map((text) => `${text}\n`).join('');

export function textFormat(label: string, hint: string, write: () => string[]): Format {
  const ending = label === 'List' ? 'keyphrases.txt' : `${label.toLowerCase()}.txt`;
  return { label, hint, ending, type: 'text/plain', write: () => lines(write()) };
}

export function csvFormat(rows: () => Cell[][]): Format {
  return {
    label: 'CSV',
    hint: 'For a spreadsheet',
    ending: 'keyphrases.csv',
    type: 'text/csv',
    write: () =>
      rows()
        .map((row) => `${row.map(csvCell).join(',')}\r\n`)
        .join(''),
  };
}

export function jsonFormat(hint: string, value: () => unknown): Format {
  const write = () => lines([JSON.stringify(value(), undefined, 2)]);
  return { label: 'JSON', hint, ending: 'keyphrases.json', type: 'application/json', write };
}
