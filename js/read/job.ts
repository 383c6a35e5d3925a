import { KeylightError, messageOf, type ErrorCode } from '../error.js';
import type { ReadOptions } from './types.js';

/** Milliseconds of work between turns of the event loop, in which a page paints and can cancel. */
const SLICE = 50;

/** One call that reads a file: what its reader needs to report progress and failure. */
export class Job {
  /** The file, as a sentence about it starts. */
  readonly subject: string;
  #total = 1;
  #sliceStart = performance.now();

  constructor(readonly options: ReadOptions) {
    this.subject = options.name ? `"${options.name}"` : 'The document';
  }

  /** `predicate` completes a sentence that starts with the file's name. */
  error(code: ErrorCode, predicate: string, cause?: unknown): KeylightError {
    return new KeylightError(code, `${this.subject} ${predicate}`, { cause });
  }

  damaged(fault: string, cause?: unknown): KeylightError {
    return this.error('damaged-file', `is damaged: ${fault}. Save or download it again.`, cause);
  }

  /** Whatever a reader threw, as the error that the caller gets. */
  failure(cause: unknown): KeylightError {
    if (cause instanceof KeylightError) return cause;
    return this.error('internal', `could not be read: ${messageOf(cause)}`, cause);
  }

  throwIfAborted(): void {
    const { signal } = this.options;
    if (signal?.aborted) throw this.error('aborted', 'was not read: cancelled.', signal.reason);
  }

  /** Waits for a reader's code, which a browser may fail to download. */
  async load<Module>(module: Promise<Module>): Promise<Module> {
    const loaded = await module.catch((cause: unknown) => {
      throw this.error(
        'unavailable',
        `needs a reader that did not load: ${messageOf(cause)}`,
        cause,
      );
    });
    this.throwIfAborted();
    return loaded;
  }

  finish(): void {
    this.throwIfAborted();
    this.options.onProgress?.(this.#total, this.#total);
  }

  /** Call before each step, with the steps done so far. */
  advance(done: number, total: number): Promise<void> {
    this.#total = total;
    this.options.onProgress?.(done, total);
    return this.pause();
  }

  /** Gives way if the slice is used up, and stops a cancelled job. */
  async pause(): Promise<void> {
    if (performance.now() - this.#sliceStart > SLICE) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#sliceStart = performance.now();
    }
    this.throwIfAborted();
  }
}
