import type { ErrorCode } from '../../error.js';
import type { Document, Options } from '../../types.js';

/** In this order; `read-texts` repeats. */
export type ThemeStep =
  | { call: 'start-themes'; options: Options }
  | { call: 'read-texts'; documents: Document[] }
  | { call: 'list-themes'; top: number };

export type Refusal = [placeInBatch: number, code: ErrorCode, message: string];

export interface FlatTheme {
  text: string;
  score: number;
  variants: string[];
  /** A document, a start and an end for each. */
  mentions: number[];
}
