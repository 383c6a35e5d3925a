// Hands examples to a worker of their own, and has it do one thing with them.
import { checkedDocument, isListOf, isString } from '../arguments.js';
import { KeylightError, messageOf } from '../error.js';
import type { ModelOptions } from '../types.js';
import { checkIterable, runJob, type RunStep } from '../worker/job.js';
import { WHOLE, type Step } from './protocol.js';
import type { Example, Examples, JobOptions, Usage } from './types.js';

const invalid = (message: string) => new KeylightError('invalid-input', message);

/** Gives the reason if the example is of no use. */
async function add(
  example: Example,
  send: (step: Omit<Step & { call: 'add' }, 'options'>) => Promise<unknown>,
): Promise<string | undefined> {
  if (!isListOf(example?.keyphrases, isString)) {
    throw invalid('It must be { input, keyphrases }, with an array of strings as its keyphrases.');
  }
  const document = checkedDocument(example.input);
  const keyphrases = example.keyphrases.filter((keyphrase) => keyphrase.trim());
  if (keyphrases.length === 0) return 'has no keyphrases.';
  if (!document.text.trim()) return 'has no text.';
  try {
    await send({ call: 'add', document, keyphrases });
    return undefined;
  } catch (error) {
    if ((error as KeylightError).code !== 'unsupported-language') throw error;
    return 'seems to be in a language that Keylight does not read.';
  }
}

async function addAll(examples: Examples, send: Parameters<typeof add>[1]): Promise<Usage> {
  const usage: Usage = { documents: 0, skipped: [] };
  for await (const example of examples) {
    const name = example?.name ?? `Example ${usage.documents + usage.skipped.length + 1}`;
    const reason = await add(example, send).catch((cause: KeylightError) => {
      if (cause.code !== 'invalid-input' && cause.code !== 'too-large') throw cause;
      throw new KeylightError(cause.code, `${name}: ${messageOf(cause)}`, { cause });
    });
    if (reason) usage.skipped.push(`${name} ${reason}`);
    else usage.documents++;
  }
  if (usage.documents > 0) return usage;
  throw invalid(`No document has both text and keyphrases. ${usage.skipped[0] ?? ''}`.trim());
}

export async function runOnExamples(
  examples: Examples,
  model: ModelOptions['model'],
  step: Step,
  { signal, onProgress, workerUrl }: JobOptions,
): Promise<[outcome: unknown, usage: Usage]> {
  checkIterable(examples, 'examples', '{ input, keyphrases }');
  return runJob({ model, signal, workerUrl }, async (run: RunStep<Step>) => {
    const usage = await addAll(examples, (added) => run({ ...added, options: step.options }));
    const outcome = await run(step, (percent) => percent < WHOLE && onProgress?.(percent, WHOLE));
    onProgress?.(WHOLE, WHOLE);
    return [outcome, usage];
  });
}
