// What the options of this entry's calls must be.
import { EXTRACTOR_RULES, isString, oneOf, OPTION_RULES, type Rule } from '../arguments.js';
import type { CorpusOptions, EvaluateOptions, Learner, TrainOptions } from './types.js';

export const LEARNERS: readonly Learner[] = [
  'adapt',
  'c45',
  'bayes',
  'perceptron',
  'ripper',
  'kea',
  'sztergak',
];

const text: Rule = ['a string', isString];

const WATCHED = {
  signal: ['an AbortSignal', (value) => value instanceof AbortSignal],
  onProgress: ['a function', (value) => typeof value === 'function'],
} satisfies Record<string, Rule>;

const JOB = {
  ...WATCHED,
  top: OPTION_RULES.top,
  language: OPTION_RULES.language,
  workerUrl: ['a string or a URL', (value) => isString(value) || value instanceof URL],
} satisfies Record<string, Rule>;

export const TRAIN_RULES: Record<keyof TrainOptions, Rule> = {
  ...JOB,
  learner: oneOf(...LEARNERS),
};

export const EVALUATE_RULES: Record<keyof EvaluateOptions, Rule> = {
  ...JOB,
  ...EXTRACTOR_RULES,
  style: OPTION_RULES.style,
};

export const CORPUS_RULES: Record<keyof CorpusOptions, Rule> = {
  ...WATCHED,
  textField: text,
  keyphrasesField: text,
};
