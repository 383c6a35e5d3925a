import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { LEARNERS, train } from 'keylight/train';
import { describeFlags, parseFlags, UsageError, type Flags } from '../flags.js';
import { optionsOf } from '../options.js';
import { replaceFile } from '../replace-file.js';
import { withBar } from '../progress.js';
import { print, printable, warn } from '../terminal.js';
import { countOf } from '../wording.js';
import { CORPUS_FLAGS, CORPUS_HELP, corpusOf, scoreTable, warnOfSkipped } from './corpus.js';

const FLAGS = {
  out: { value: 'FILE', short: 'o', help: 'where to save the model' },
  force: { help: 'replace FILE if it exists' },
  learner: { value: 'NAME', help: `${LEARNERS.join(', ')}` },
  ...CORPUS_FLAGS,
} as const satisfies Flags;

const HELP = `Usage: keylight train CORPUS... --out FILE [OPTION]...

Trains a model on your labelled documents, and compares it with the default model
on documents that it has not seen. Nothing leaves this machine. The default
learner, adapt, builds on the default model, so a few dozen documents can help.

${CORPUS_HELP}

Example:
  keylight train posts/ --out blog.klm
  keylight --model blog.klm new-post.md

Options:
${describeFlags(FLAGS)}
`;

/** Before the training, so that nobody waits for a model that cannot be saved. */
function checkDestination(path: string, mayReplace = false): void {
  let existing;
  try {
    existing = statSync(path, { throwIfNoEntry: false });
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (cause) {
    throw new UsageError(`"${path}" cannot be written. Check its folder.`, { cause });
  }
  if (existing?.isDirectory()) throw new UsageError(`"${path}" is a folder. Name a file.`);
  if (existing?.isFile() && !mayReplace) {
    throw new UsageError(`"${path}" exists. Name another file, or replace it with --force.`);
  }
}

export async function trainCommand(args: string[]): Promise<number> {
  const { values, operands } = parseFlags(args, FLAGS);
  if (values.help) return print(HELP).then(() => 0);
  const { out, learner: asked = 'adapt' } = values;
  if (!out) throw new UsageError('Say where to save the model, with --out FILE.');
  const learner = LEARNERS.find((name) => name === asked);
  if (!learner) throw new UsageError(`--learner must be ${LEARNERS.join(', ')}, not "${asked}".`);
  const { top = 10, language } = await optionsOf(values);
  checkDestination(out, values.force);

  const corpus = await corpusOf(operands, values);
  const { model, ...result } = await withBar('training', (onProgress) =>
    train(corpus.examples, { learner, top, language, onProgress }),
  );
  warnOfSkipped(result.skipped);
  checkDestination(out, values.force);
  replaceFile(out, model);

  const { before, after } = result;
  const skipped = [...corpus.skipped, ...result.skipped];
  await print(
    values.json
      ? `${printable(JSON.stringify({ file: out, learner, top, ...result, skipped }))}\n`
      : `Trained on ${countOf(result.documents, 'document')}, and saved ${printable(out)}.\n\n` +
          `The top ${top} on ${countOf(result.heldOut, 'document')} held out of training, in percent:\n` +
          scoreTable({ before, after }),
  );
  if (after.f1 <= before.f1) {
    const remedy = learner === 'adapt' ? 'More documents may help.' : 'Try --learner adapt.';
    warn(`The new model did no better than the default one. ${remedy}`);
  }
  return 0;
}
