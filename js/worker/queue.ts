import { KeylightError } from '../error.js';
import { packOf, withPacks } from '../packs.js';
import { Channel, type Script } from './channel.js';
import type { OnProgress, PackMessage } from './protocol.js';

export const cancellation = (signal?: AbortSignal) =>
  new KeylightError('aborted', 'The call was cancelled.', { cause: signal?.reason });

/** Runs requests in order on a worker, which it starts on demand and replaces when it is gone. */
export class Queue<Request> {
  #channel?: Channel;
  #last: Promise<unknown> = Promise.resolve();
  readonly #pending = new Set<() => void>();

  constructor(
    private readonly script: Script,
    private readonly setup: unknown,
  ) {}

  /** Without a request, only makes sure that the thread is set up. */
  run(request?: Request, signal?: AbortSignal, onProgress?: OnProgress): Promise<unknown> {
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
          const channel = await this.#readyChannel();
          running = this.#pending.has(cancel);
          if (!running || request === undefined) return undefined;
          return withPacks(
            () => channel.ask(request, onProgress),
            async (language) => channel.ask({ pack: await packOf(language) } satisfies PackMessage),
          );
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

  async #readyChannel(): Promise<Channel> {
    if (this.#channel && !this.#channel.closed) return this.#channel;
    const channel = (this.#channel = new Channel(this.script));
    try {
      await channel.ask(this.setup);
    } catch (error) {
      channel.close(error as KeylightError);
      throw error;
    }
    return channel;
  }
}
