import { Queue } from '../../js/worker/queue.js';
import { byId } from '../dom.js';
import { NOT_DOWNLOADED } from '../wording.js';
import type { Reading, Request } from './protocol.js';

const { href } = byId('reading-thread') as HTMLLinkElement;

// Only a worker made from a Blob inherits the policy in the page's <meta> element.
// In Firefox, a static import there would bypass the service worker and fail offline.
// The first message is held until the thread's script listens.
const source = `onmessage = ({ data }) => {
  onmessage = null;
  import(${JSON.stringify(href)}).then(
    () => dispatchEvent(new MessageEvent('message', { data })),
    () => postMessage({ code: 'unavailable', message: ${JSON.stringify(NOT_DOWNLOADED)} }),
  );
};`;
const script = { source };

/** Reads off the main thread, one request at a time. */
export class ReadingWorker extends Queue<Request> {
  constructor() {
    super(script, {});
  }

  read(request: Request, signal?: AbortSignal, onProgress?: (share: number) => void) {
    return this.run(request, signal, onProgress) as Promise<Reading>;
  }
}
