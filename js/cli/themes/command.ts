import { findThemes } from 'keylight/collection';
import { withoutRepeats } from 'keylight/read';
import { STANDARD_INPUT } from '../files.js';
import { describeFlags, parseFlags, UsageError, type Flags } from '../flags.js';
import { EXTRACTION_FLAGS, extractorOptionsOf, optionsOf } from '../options.js';
import { withBar } from '../progress.js';
import { TABLE_FLAGS } from '../table.js';
import { print, warn } from '../terminal.js';
import { formatNumber } from '../wording.js';
import { REPORTS } from './report.js';
import { readSources, type PlacedText } from './sources.js';

const FLAGS = {
  by: { value: 'COLUMN', help: 'also show what sets each group apart; or folder, or file' },
  top: { ...EXTRACTION_FLAGS.top, help: 'most themes, and most for each group (default 20)' },
  mentions: { value: 'N', help: 'show so many of each theme in context, or all' },
  json: { help: 'print { "documents", "themes", "groups" }, with every mention' },
  csv: { help: 'print a row for each theme, or with --mentions for each of those' },
  unique: { help: 'count identical texts once' },
  ignore: { ...EXTRACTION_FLAGS.ignore, help: 'themes never to show' },
  'stop-words': EXTRACTION_FLAGS['stop-words'],
  vocabulary: {
    ...EXTRACTION_FLAGS.vocabulary,
    help: 'count only these terms: lines, CSV or JSON',
  },
  boost: EXTRACTION_FLAGS.boost,
  'max-words': EXTRACTION_FLAGS['max-words'],
  language: EXTRACTION_FLAGS.language,
  model: EXTRACTION_FLAGS.model,
  ...TABLE_FLAGS,
  name: { value: 'NAME', help: 'a file name for standard input, such as answers.csv' },
  password: { value: 'TEXT', help: 'for protected PDFs' },
  help: { short: 'h', help: 'show this' },
} as const satisfies Flags;

const HELP = `Usage: keylight themes [OPTION]... FILE or FOLDER...

Prints what many texts speak of, and how many of them do. Each row of a CSV or
XLSX file, of JSON Lines or of a bibliographic export is a text, and so is each
document in a folder. Nothing leaves this machine.

Examples:
  keylight themes answers.csv
  keylight themes reviews.xlsx --by rating --mentions 3
  keylight themes scopus.ris --by year --csv > themes.csv

Options (a LIST has commas between its items):
${describeFlags(FLAGS)}

Exit code: 0 if all was read, 1 if a document failed (the rest still count),
2 if the command was wrong.
`;

/** The most skipped documents that are named. */
const NAMED = 10;

/** The share of repeated texts from which the user is told of them. */
const REPEATS = 0.1;

function mentionCount(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value)) return Number(value);
  if (value === 'all') return Infinity;
  throw new UsageError(`--mentions must be a whole number or all, not "${value}".`);
}

export async function themesCommand(args: string[]): Promise<number> {
  const { values, operands } = parseFlags(args, FLAGS);
  if (values.help) return print(HELP).then(() => 0);
  if (operands.length === 0 && process.stdin.isTTY)
    throw new UsageError('Name a file or a folder.');
  if (values.json && values.csv) throw new UsageError('Choose one of --json and --csv.');
  const mentions = mentionCount(values.mentions);
  const { top, language, maxWords, ignore, stopWords, boost, vocabulary } = await optionsOf(values);
  const options = { top, language, maxWords, ignore, stopWords, boost, vocabulary };
  const { model } = await extractorOptionsOf(values);

  const paths = operands.length > 0 ? operands : [STANDARD_INPUT];
  const { sources: all, failures, passedOver } = await readSources(paths, values);
  if (all.length === 0) return 1;
  const unique = withoutRepeats(all);
  const sources = values.unique ? unique : all;
  if (!values.unique && unique.length < (1 - REPEATS) * all.length) {
    const repeats = formatNumber(all.length - unique.length);
    warn(`Texts that repeat an earlier one: ${repeats}. Each counts, unless you give --unique.`);
  }
  const result = await withBar('counting', (onProgress) =>
    findThemes(sources, { ...options, model, onProgress }),
  );

  const { documents, skipped } = result;
  for (const { document, message } of skipped.slice(0, NAMED)) {
    const { file, line } = sources[document] as PlacedText;
    warn(`"${file}"${line ? `, line ${line}` : ''}: ${message}`);
  }
  if (skipped.length > NAMED) warn(`Skipped ${skipped.length - NAMED} more.`);
  const blank = sources.length - documents - skipped.length;
  if (blank > 0) warn(`Rows without text, which are not counted: ${formatNumber(blank)}.`);
  if (passedOver > 0) warn(`Files with other endings, which were passed over: ${passedOver}.`);
  const layout = values.json ? 'json' : values.csv ? 'csv' : 'table';
  await print(REPORTS[layout]({ ...result, sources, by: values.by, mentions }));
  return failures + skipped.length > 0 ? 1 : 0;
}
