import type { ErrorCode } from '../error.js';
import type { Document, Options } from '../types.js';
import type { Tag } from './types.js';

export interface Source {
  document: Document;
  tags: string[];
}

/** In this order; `add` and `advance` repeat. */
export type Step =
  | { call: 'add'; sources: Source[] }
  | { call: 'study'; options: Options; newTags: boolean }
  | { call: 'advance' }
  | { call: 'finish' };

/** The crate's `Analysis`, which names documents by their places. */
export interface Findings {
  documents: {
    tags: Tag[];
    related: { document: number; score: number; shared: string[] }[];
    error?: [code: ErrorCode, message: string];
  }[];
  themes: { text: string; documents: number[] }[];
}

/** About how much text one step handles, which sets how often progress is reported. */
export const STEP_SIZE = 200_000;
