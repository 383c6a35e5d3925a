// What every worker thread speaks: those of the package, the command line and the page.
import type { Failure } from '../error.js';

/**
 * The first message to a thread is its setup, and each later one is a request. The thread answers
 * each message once, and may report progress before that. It is asked one thing at a time.
 */
export type Reply = { progress: number } | { value: unknown } | Failure;

/** Follows a failure for lack of this language pack. The request then comes again. */
export interface PackMessage {
  pack: Uint8Array;
}

export type OnProgress = (progress: number) => void;
