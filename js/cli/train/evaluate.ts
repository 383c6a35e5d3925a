import { evaluate } from 'keylight/train';
import { describeFlags, parseFlags, type Flags } from '../flags.js';
import { EXTRACTION_FLAGS, extractorOptionsOf, optionsOf } from '../options.js';
import { withBar } from '../progress.js';
import { print, printable } from '../terminal.js';
import { countOf } from '../wording.js';
import { CORPUS_FLAGS, CORPUS_HELP, corpusOf, scoreTable, warnOfSkipped } from './corpus.js';

const FLAGS = {
  model: EXTRACTION_FLAGS.model,
  style: EXTRACTION_FLAGS.style,
  ...CORPUS_FLAGS,
} as const satisfies Flags;

const HELP = `Usage: keylight evaluate CORPUS... [OPTION]...

Compares a model's answers with the keyphrases of your labelled documents. A match
ignores case and word endings. Use documents that the model was not trained on.

${CORPUS_HELP}

Example:
  keylight evaluate held-out.jsonl --model blog.klm --top 5

Options:
${describeFlags(FLAGS)}
`;

export async function evaluateCommand(args: string[]): Promise<number> {
  const { values, operands } = parseFlags(args, FLAGS);
  if (values.help) return print(HELP).then(() => 0);
  const { top = 10, language, style } = await optionsOf(values);
  const { model } = await extractorOptionsOf(values);
  const corpus = await corpusOf(operands, values);
  const result = await withBar('scoring', (onProgress) =>
    evaluate(corpus.examples, { model, top, language, style, onProgress }),
  );
  warnOfSkipped(result.skipped);
  const skipped = [...corpus.skipped, ...result.skipped];
  await print(
    values.json
      ? `${printable(JSON.stringify({ top, ...result, skipped }))}\n`
      : `The top ${top} on ${countOf(result.documents, 'document')}, in percent:\n` +
          scoreTable({ model: result }),
  );
  return 0;
}
