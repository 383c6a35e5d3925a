import { KeylightError, type ErrorCode } from '../error.js';
import type { ReadOptions } from './types.js';

/** Milliseconds of work between turns of the event loop, in which a page paints and can cancel. */
const SLICE = 50;

/** One call of `readDocument`: what its reader needs to report progress and failure. */
export class Job {
  /** The file, as a sentence about it starts. */
  readonly subject: string;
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

  throwIfAborted(): void {
    const { signal } = this.options;
    if (signal?.aborted) throw this.error('aborted', 'was not read: cancelled.', signal.reason);
  }

  async advance(done: number, total: number): Promise<void> {
    this.options.onProgress?.(done, total);
    if (performance.now() - this.#sliceStart > SLICE) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#sliceStart = performance.now();
    }
    this.throwIfAborted();
  }
}
