import { KeylightError } from '../error.js';
import type { Loadout } from '../models.js';
import { Channel } from './channel.js';
import type { Load, Request } from './protocol.js';

export const cancellation = (signal?: AbortSignal) =>
  new KeylightError('aborted', 'The call was cancelled.', { cause: signal?.reason });

/** Runs requests in order on a worker, which it starts on demand and replaces when it is gone. */
export class Queue<Call extends object = Request> {
  #channel?: Channel;
  #last: Promise<unknown> = Promise.resolve();
  readonly #pending = new Set<() => void>();

  constructor(
    private readonly loadout: Loadout,
    private readonly url?: string | URL,
  ) {}

  /** Without a request, only makes sure that the model is loaded. */
  run(request?: Call, signal?: AbortSignal, onProgress?: (done: number) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      let running = false;
      const cancel = () => {
        const reason = cancellation(signal);
        forget();
        reject(reason);
        // WebAssembly cannot be interrupted, so a running job ends with its thread.
        if (running) this.#channel?.close(reason);
      };
      const forget = () => {
        this.#pending.delete(cancel);
        signal?.removeEventListener('abort', cancel);
      };
      if (signal?.aborted) return cancel();
      this.#pending.add(cancel);
      signal?.addEventListener('abort', cancel);
      this.#last = this.#last
        .then(async () => {
          if (!this.#pending.has(cancel)) return undefined;
          const channel = await this.#loadedChannel();
          running = this.#pending.has(cancel);
          return running && request ? channel.ask(request, onProgress) : undefined;
        })
        .finally(forget)
        .then(resolve, reject);
    });
  }

  /** Cancels every pending request and ends the thread. */
  stop(): void {
    for (const cancel of this.#pending) cancel();
    this.#channel?.close(new KeylightError('aborted', 'The worker was terminated.'));
  }

  async #loadedChannel(): Promise<Channel> {
    if (this.#channel && !this.#channel.closed) return this.#channel;
    const channel = (this.#channel = new Channel(this.url));
    try {
      await channel.ask({ call: 'load', ...this.loadout } satisfies Load);
    } catch (error) {
      channel.close(error as KeylightError);
      throw error;
    }
    return channel;
  }
}
