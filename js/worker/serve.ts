import { KeylightError, messageOf } from '../error.js';
import { nodeThreads } from './platform.js';
import type { Reply } from './protocol.js';

/** Makes this worker, in a browser or in Node, answer each request with what `perform` gives. */
export function serve<Request>(
  perform: (request: Request, report: (progress: number) => void) => Promise<unknown>,
): void {
  const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;
  const send = (reply: Reply) => port.postMessage(reply);
  port.addEventListener('message', (event: MessageEvent<Request>) => {
    perform(event.data, (progress) => send({ progress })).then(
      (value) => send({ value }),
      (error: unknown) =>
        send({
          code: error instanceof KeylightError ? error.code : 'internal',
          message: messageOf(error),
        }),
    );
  });
}
