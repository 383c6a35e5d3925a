import type { ErrorCode } from '../error.js';
import type { ExtractorOptions, Input, Options } from '../types.js';

export type Request =
  | { call: 'load'; options: ExtractorOptions }
  | { call: 'extract'; input: Input; options: Options }
  | { call: 'detectLanguage'; input: Input };

/** The thread answers each request once, in order. */
export type Reply = { value: unknown } | { code: ErrorCode; message: string };
