import type { Packs } from '../engine.js';
import { KeylightError, messageOf } from '../error.js';
import { nodeThreads } from './platform.js';
import type { OnProgress, PackMessage, Reply } from './protocol.js';

type Perform<Request> = (request: Request, report: OnProgress) => unknown;

/** Copying one would hold up the thread that receives it. */
const isPicture = (value: unknown): value is ImageBitmap =>
  'ImageBitmap' in globalThis && value instanceof ImageBitmap;

/** Makes this worker, in a browser or in Node, answer requests with the function that `start` gives. */
export function serve<Setup, Request>(
  start: (setup: Setup, packs: Packs) => Perform<Request> | Promise<Perform<Request>>,
): void {
  const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;
  const send = (reply: Reply, transfer: Transferable[] = []) => port.postMessage(reply, transfer);
  let perform: Perform<Request> | undefined;
  const packs: Packs = new Set();

  async function answer(message: unknown): Promise<unknown> {
    const { pack } = (message ?? {}) as Partial<PackMessage>;
    if (pack) packs.add(pack);
    else if (perform) return perform(message as Request, (progress) => send({ progress }));
    else perform = await start(message as Setup, packs);
    return undefined;
  }

  port.addEventListener('message', ({ data }) => {
    answer(data).then(
      (value) => send({ value }, isPicture(value) ? [value] : []),
      (error: unknown) =>
        send({
          code: error instanceof KeylightError ? error.code : 'internal',
          message: messageOf(error),
          missingPack: error instanceof KeylightError ? error.missingPack : undefined,
        }),
    );
  });
}
