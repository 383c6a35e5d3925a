import type { ErrorCode } from '../error.js';
import type { ExtractorOptions, Input, Options } from '../types.js';

/** The first request to every thread. */
export interface Load {
  call: 'load';
  options: ExtractorOptions;
}

export type Request =
  | Load
  | { call: 'extract'; input: Input; options: Options }
  | { call: 'detectLanguage'; input: Input };

/** The thread answers each request once, in order. */
export type Reply = { value: unknown } | { code: ErrorCode; message: string };
