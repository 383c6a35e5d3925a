// What every worker thread speaks: those of the package, the command line and the page.
import type { ErrorCode } from '../error.js';

/**
 * The first message to a thread is its setup, and each later one is a request. The thread answers
 * each message once, and may report progress before that. It is asked one thing at a time.
 */
export type Reply =
  { progress: number } | { value: unknown } | { code: ErrorCode; message: string };

export type OnProgress = (progress: number) => void;
