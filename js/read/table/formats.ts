// Tells whether a file holds many documents, and in which format, from its name and its first bytes.
import { EXTENSIONS } from '../formats.js';
import type { TableFormat } from './types.js';

const ENDINGS: Record<TableFormat, string[]> = {
  csv: ['.csv', '.tsv', '.tab'],
  xlsx: ['.xlsx', '.xlsm'],
  json: ['.jsonl', '.ndjson', '.json'],
  ris: ['.ris'],
  bibtex: ['.bib', '.bibtex'],
  'web-of-science': ['.ciw', '.isi'],
  pubmed: ['.nbib'],
};

/** The file endings that `readTable` reads, in lower case and with their dot. */
export const TABLE_EXTENSIONS: readonly string[] = Object.values(ENDINGS).flat();

/** Bytes that are enough to tell. */
export const HEAD = 16_384;

/** Each may stand under a few lines of notes, as an export's first record does. */
const SIGNATURES: [TableFormat, RegExp][] = [
  ['ris', /^TY {1,2}- *\w+ *\n+[A-Z][A-Z\d] {1,2}-/m],
  ['pubmed', /^PMID- *\d+ *\n+[A-Z][A-Z ]{3}- /m],
  ['web-of-science', /^FN .*\n+VR \d|^PT [A-Z] *\n+[A-Z]{2} /m],
  ['bibtex', /^[ \t]*@[a-z]+ *\{[^\n{}]*,\s*[\w-]+\s*=|^@string *\{/im],
];
/** The most letters in those notes. A text that only quotes a record says more before it. */
const NOTES = 300;

/** The signatures are ASCII, which these steps lay bare in UTF-16 as well. */
function asciiOf(start: Uint8Array | string): string {
  const head =
    typeof start === 'string'
      ? start.slice(0, HEAD)
      : String.fromCharCode(...start.subarray(0, HEAD));
  return head
    .replace(/^(?:\ufeff|ï»¿|ÿþ|þÿ)/, '')
    .replaceAll('\0', '')
    .replace(/\r\n?/g, '\n');
}

function formatOfExport(head: string): TableFormat | undefined {
  const uncommented = head.replace(/^%.*/gm, '');
  return SIGNATURES.find(([, signature]) => {
    const at = uncommented.search(signature);
    return at >= 0 && uncommented.slice(0, at).replace(/\s/g, '').length <= NOTES;
  })?.[0];
}

/** Three or more lines of as many cells, under names. Prose has a space after its commas. */
function looksDelimited(head: string): boolean {
  const unquoted = head.replace(/"[^"]*(?:"|$)/g, 'x');
  // The last line may be cut short.
  const lines = unquoted.split('\n').slice(0, head.length < HEAD / 4 ? undefined : -1);
  return ['\t', ',', ';'].some((delimiter) => {
    const [names = [], ...rows] = lines.filter(Boolean).map((line) => line.split(delimiter));
    return (
      names.filter(Boolean).length >= 2 &&
      names.every((name) => /^(?:[^\s\d].{0,200})?$/.test(name) && !/[.!] *$/.test(name)) &&
      rows.length >= 2 &&
      rows.every((row) => row.length === names.length && (!row[0] || row[0] !== names[0]))
    );
  });
}

export const isGzipped = (name = '') => /\.gz$/i.test(name);

const endingOf = (name = '') => /(\.[^./\\]*?)(?:\.gz)?$/i.exec(name)?.[1]?.toLowerCase() ?? '';

/** Whether a file of this name is one document, whatever it holds. A `.txt` file may be an export. */
export const namesDocument = (name?: string) =>
  EXTENSIONS.includes(endingOf(name)) && !/^\.te?xt$/.test(endingOf(name));

export const namesTable = (name?: string) => TABLE_EXTENSIONS.includes(endingOf(name));

export function tableFormatOf(start: Uint8Array | string, name?: string): TableFormat | undefined {
  if (namesDocument(name)) return undefined;
  const head = asciiOf(start);
  if (head.startsWith('PK\x03\x04')) {
    return ENDINGS.xlsx.includes(endingOf(name)) || /xl\/(?:work|_rels|styles|theme)/.test(head)
      ? 'xlsx'
      : undefined;
  }
  const formats = Object.keys(ENDINGS) as TableFormat[];
  const named = formats.find((format) => ENDINGS[format].includes(endingOf(name)));
  if (named === 'json' || /^\s*(?:\[\s*)?\{\s*"[^"\n]*" *:/.test(head)) return 'json';
  return formatOfExport(head) ?? named ?? (looksDelimited(head) ? 'csv' : undefined);
}
