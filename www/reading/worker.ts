import { KeylightError } from 'keylight/worker';
import { byId } from '../dom.js';
import type { Reading, Reply, Request } from './protocol.js';

const { href } = byId('reading-thread') as HTMLLinkElement;

// Only a worker made from a Blob inherits the policy in the page's <meta> element.
// In Firefox, a static import there would bypass the service worker and fail offline.
const script = `const thread = import(${JSON.stringify(href)});
  onmessage = (event) =>
    thread.then(({ answer }) => answer(event), () => event.ports[0].postMessage(null));`;
const scriptUrl = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));

/** Reads off the main thread, one request at a time. */
export class ReadingWorker {
  #worker?: Worker;

  read(request: Request, signal?: AbortSignal, onProgress?: (share: number) => void) {
    signal?.throwIfAborted();
    const worker = (this.#worker ??= new Worker(scriptUrl, { type: 'module' }));
    const { port1: replies, port2 } = new MessageChannel();
    const settled = new AbortController();
    return new Promise<Reading>((resolve, reject) => {
      const fail = (error: KeylightError) => () => {
        this.stop();
        reject(error);
      };
      const cancelled = new KeylightError('aborted', 'Reading was cancelled.');
      const lost = new KeylightError('unavailable', 'The reader did not load. Reload the page.');
      signal?.addEventListener('abort', fail(cancelled), { signal: settled.signal });
      worker.addEventListener('error', fail(lost), { signal: settled.signal });
      replies.onmessage = ({ data }: MessageEvent<Reply | null>) => {
        if (!data) fail(lost)();
        else if ('progress' in data) onProgress?.(data.progress);
        else if ('reading' in data) resolve(data.reading);
        else reject(new KeylightError(data.code, data.message));
      };
      worker.postMessage(request, [port2]);
    }).finally(() => {
      settled.abort();
      replies.close();
    });
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
