import { KeylightError, messageOf } from '../error.js';
import { nodeThreads } from './platform.js';
import type { OnProgress, Reply } from './protocol.js';

type Perform<Request> = (request: Request, report: OnProgress) => unknown;

/** Copying one would hold up the thread that receives it. */
const isPicture = (value: unknown): value is ImageBitmap =>
  'ImageBitmap' in globalThis && value instanceof ImageBitmap;

/** Makes this worker, in a browser or in Node, answer requests with the function that `start` gives. */
export function serve<Setup, Request>(
  start: (setup: Setup) => Perform<Request> | Promise<Perform<Request>>,
): void {
  const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;
  const send = (reply: Reply, transfer: Transferable[] = []) => port.postMessage(reply, transfer);
  let perform: Perform<Request> | undefined;

  async function answer(message: unknown): Promise<unknown> {
    if (perform) return perform(message as Request, (progress) => send({ progress }));
    perform = await start(message as Setup);
    return undefined;
  }

  port.addEventListener('message', ({ data }) => {
    answer(data).then(
      (value) => send({ value }, isPicture(value) ? [value] : []),
      (error: unknown) =>
        send({
          code: error instanceof KeylightError ? error.code : 'internal',
          message: messageOf(error),
        }),
    );
  });
}
