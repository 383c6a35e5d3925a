import type { Document, Options } from '../types.js';
import type { Learner } from './types.js';

/** `add` repeats, and then comes one of the others. */
export type Step =
  | { call: 'add'; document: Document; keyphrases: string[]; options: Options }
  | { call: 'train'; learner: Learner; options: Options }
  | { call: 'evaluate'; options: Options };

/** The thread reports progress in percent. */
export const WHOLE = 100;
