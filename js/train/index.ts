import { checkRules } from '../arguments.js';
import { runOnExamples } from './job.js';
import { EVALUATE_RULES, TRAIN_RULES } from './rules.js';
import type {
  EvaluateOptions,
  Evaluation,
  Examples,
  Scores,
  Training,
  TrainOptions,
} from './types.js';

export { KeylightError, type ErrorCode } from '../error.js';
export type * from '../types.js';
export { CORPUS_EXTENSIONS, readCorpus } from './corpus/index.js';
export { LEARNERS } from './rules.js';
export type * from './types.js';

/** Trains a model on a worker thread, and measures it on documents that it has not seen. */
export async function train(examples: Examples, options: TrainOptions = {}): Promise<Training> {
  checkRules(options, TRAIN_RULES);
  const { learner = 'adapt', top, language } = options;
  // The shipped model of that learner lends it the titles of Wikipedia's articles.
  const lender = learner === 'sztergak' ? learner : 'default';
  const step = { call: 'train', learner, options: { top, language } } as const;
  const [outcome, usage] = await runOnExamples(examples, lender, step, options);
  const [model, [heldOut, before, after]] = outcome as [
    Training['model'],
    [number, Scores, Scores],
  ];
  return { model, ...usage, heldOut, before, after };
}

/** How well a model's answers match the examples' keyphrases, computed on a worker thread. */
export async function evaluate(
  examples: Examples,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  checkRules(options, EVALUATE_RULES);
  const { model, top, language, style } = options;
  const step = { call: 'evaluate', options: { top, language, style } } as const;
  const [scores, usage] = await runOnExamples(examples, model, step, options);
  return { ...(scores as Scores), ...usage };
}
