// What `train` and `evaluate` share: their input, its flags, their progress and their figures.
import { CORPUS_EXTENSIONS, readCorpus, type Corpus, type Scores } from 'keylight/train';
import { KeylightError } from '../../error.js';
import { listFiles, readBytes } from '../files.js';
import { UsageError, type Flags, type FlagValues } from '../flags.js';
import { EXTRACTION_FLAGS } from '../options.js';
import { withBar } from '../progress.js';
import { TABLE_FLAGS } from '../table.js';
import { warn } from '../terminal.js';

export const CORPUS_FLAGS = {
  top: { ...EXTRACTION_FLAGS.top, help: 'answers to score for each document (default 10)' },
  language: EXTRACTION_FLAGS.language,
  'text-field': { value: 'KEY', help: 'the field or column with the text' },
  'keyphrases-field': { value: 'KEY', help: 'the field or column with the keyphrases' },
  encoding: TABLE_FLAGS.encoding,
  json: { help: 'print the figures as JSON' },
  help: { short: 'h', help: 'show this' },
} as const satisfies Flags;

export const CORPUS_HELP = `A CORPUS is one of:
  JSON Lines   a { "text", "keyphrases": [...] } a line; it may be gzipped
  CSV or XLSX  with the columns text and keyphrases, the phrases parted by ;
  an export    RIS, BibTeX, Scopus, Web of Science or PubMed, with keywords
  a folder     of documents, each with a .key file or tags in its front matter`;

/** The most skipped documents that are named. With --json, the output lists them all. */
const NAMED = 10;

export async function corpusOf(
  paths: string[],
  values: FlagValues<typeof CORPUS_FLAGS>,
): Promise<Corpus> {
  if (paths.length === 0) throw new UsageError('Name a file or folder of labelled documents.');
  const { files, problems } = listFiles(paths, CORPUS_EXTENSIONS);
  if (problems[0]) throw new KeylightError('invalid-input', problems[0]);
  const sources: { name: string; source: Buffer }[] = [];
  for (const file of files) sources.push({ name: file.path, source: await readBytes(file) });
  const fields = { textField: values['text-field'], keyphrasesField: values['keyphrases-field'] };
  const corpus = await withBar('reading', (onProgress) =>
    readCorpus(sources, { ...fields, encoding: values.encoding, onProgress }),
  );
  warnOfSkipped(corpus.skipped);
  return corpus;
}

export function warnOfSkipped(skipped: string[]): void {
  for (const reason of skipped.slice(0, NAMED)) warn(`Skipped: ${reason}`);
  if (skipped.length > NAMED) warn(`Skipped ${skipped.length - NAMED} more; --json lists them.`);
}

export function scoreTable(rows: Record<string, Scores>): string {
  const line = (name: string, cells: string[]) =>
    `  ${name.padEnd(6)}${cells.map((cell) => cell.padStart(11)).join('')}\n`;
  const lines = Object.entries(rows).map(([name, { precision, recall, f1 }]) =>
    line(
      name,
      [precision, recall, f1].map((figure) => figure.toFixed(1)),
    ),
  );
  return line('', ['precision', 'recall', 'F1']) + lines.join('');
}
