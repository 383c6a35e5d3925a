import type { ErrorCode } from '../error.js';
import type { Loadout } from '../models.js';
import type { Input, Options } from '../types.js';

/** The first request to every thread. */
export interface Load extends Loadout {
  call: 'load';
}

export type Request =
  | Load
  | { call: 'extract'; input: Input; options: Options }
  | { call: 'detectLanguage'; input: Input };

/** The thread answers each request once, in order. Before that, it may report progress. */
export type Reply =
  { progress: number } | { value: unknown } | { code: ErrorCode; message: string };
