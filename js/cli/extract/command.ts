import { readFileSync } from 'node:fs';
import { STANDARD_INPUT } from '../files.js';
import { describeFlags, parseFlags, threadsOf, UsageError, type Flags } from '../flags.js';
import { EXTRACTION_FLAGS, extractorOptionsOf, optionsOf } from '../options.js';
import { TABLE_FLAGS } from '../table.js';
import { print, warn } from '../terminal.js';
import { runTasks } from './run.js';
import { planWork } from './tasks.js';
import type { Settings } from './work.js';

const OUTPUT_FLAGS = {
  json: { help: 'a line for each document: { "file", "keyphrases" }' },
  csv: { help: 'a row for each phrase' },
  highlight: { value: 'FILE', help: 'also write a copy of the PDF, with highlights' },
} as const satisfies Flags;

const INPUT_FLAGS = {
  password: { value: 'TEXT', help: 'for protected PDFs; on a terminal, Keylight asks' },
  name: { value: 'NAME', help: 'a file name for standard input, such as post.md' },
  jsonl: { help: 'read every input as JSON Lines, whatever its name' },
  ...TABLE_FLAGS,
} as const satisfies Flags;

const GENERAL_FLAGS = {
  jobs: { value: 'N', short: 'j', help: 'most threads for a big job (default: all cores)' },
  help: { short: 'h', help: 'show this' },
  version: { short: 'v', help: 'show the version' },
} as const satisfies Flags;

const FLAGS = { ...EXTRACTION_FLAGS, ...OUTPUT_FLAGS, ...INPUT_FLAGS, ...GENERAL_FLAGS };

const HELP = `Usage: keylight [OPTION]... [FILE or FOLDER]...

Prints each document's keyphrases, best first. Nothing leaves this machine.
Reads PDF, DOCX, PPTX, ODT, EPUB, HTML, Markdown, SRT, VTT, EML and plain text.
In CSV, XLSX, JSON Lines and bibliographic exports, each row is a document.
Folders are searched at every depth. With no FILE, or with -, it reads standard
input.

Other commands, each with its own --help:
  keylight themes FILE        counts what many answers or abstracts speak of
  keylight site FOLDER        tags a whole site
  keylight train CORPUS       trains a model on your labelled documents
  keylight evaluate CORPUS    scores a model on them

Examples:
  keylight paper.pdf
  keylight paper.pdf --highlight marked.pdf
  keylight --top 5 --style tags --csv posts/ > tags.csv
  cat articles.jsonl | keylight --json --text-field body

Extraction (a LIST has commas between its items):
${describeFlags(EXTRACTION_FLAGS)}

Output (a table by default):
${describeFlags(OUTPUT_FLAGS)}

Input:
${describeFlags(INPUT_FLAGS)}

Other:
${describeFlags(GENERAL_FLAGS)}

Exit code: 0 if every document was read, 1 if one failed (the rest still run),
2 if the command was wrong.
`;

function version(): string {
  const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
  return `${(JSON.parse(manifest) as { version: string }).version}\n`;
}

export async function extractCommand(args: string[]): Promise<number> {
  const { values, operands } = parseFlags(args, FLAGS);
  if (values.help || values.version) {
    await print(values.help ? HELP : version());
    return 0;
  }
  if (operands.length === 0 && process.stdin.isTTY) {
    process.stderr.write(HELP);
    return 2;
  }
  if (values.json && values.csv) throw new UsageError('Choose one of --json and --csv.');
  const inputs = operands.length ? operands : [STANDARD_INPUT];
  if (values.highlight !== undefined) {
    (await import('./highlight.js')).checkHighlighting(values.highlight, inputs);
  }
  const threads = threadsOf(values.jobs);
  const settings: Settings = {
    options: await optionsOf(values),
    extractorOptions: await extractorOptionsOf(values),
    layout: values.json ? 'json' : values.csv ? 'csv' : 'table',
    fields: {
      text: values['text-field'] ?? 'text',
      title: values['title-field'] ?? 'title',
      id: values['id-field'] ?? 'id',
    },
    password: values.password,
    encoding: values.encoding,
    highlight: values.highlight,
  };
  const plan = planWork(inputs, values);
  const isComplete = await runTasks(plan, settings, threads);
  if (plan.passedOver > 0) {
    warn(
      `Passed over ${plan.passedOver} ${plan.passedOver > 1 ? 'files' : 'file'} with other endings.`,
    );
  }
  return isComplete ? 0 : 1;
}
