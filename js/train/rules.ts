// What the options of this entry's calls must be.
import { anyString, MODEL_RULES, oneOf, OPTION_RULES, type Rule } from '../arguments.js';
import { JOB_RULES, WATCH_RULES } from '../worker/job.js';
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

const JOB = { ...JOB_RULES, top: OPTION_RULES.top, language: OPTION_RULES.language };

export const TRAIN_RULES: Record<keyof TrainOptions, Rule> = {
  ...JOB,
  learner: oneOf(...LEARNERS),
};

export const EVALUATE_RULES: Record<keyof EvaluateOptions, Rule> = {
  ...JOB,
  ...MODEL_RULES,
  style: OPTION_RULES.style,
};

export const CORPUS_RULES: Record<keyof CorpusOptions, Rule> = {
  ...WATCH_RULES,
  textField: anyString,
  keyphrasesField: anyString,
  encoding: anyString,
};
