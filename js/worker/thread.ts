// The script that runs inside the worker, in browsers and in Node.
import { KeylightError, messageOf } from '../error.js';
import { createExtractor } from '../extractor.js';
import type { Extractor } from '../types.js';
import { nodeThreads } from './platform.js';
import type { Reply, Request } from './protocol.js';

let extractor: Extractor;

async function perform(request: Request): Promise<unknown> {
  switch (request.call) {
    case 'load':
      extractor = await createExtractor(request.options);
      return undefined;
    case 'extract':
      return extractor.extract(request.input, request.options);
    case 'detectLanguage':
      return extractor.detectLanguage(request.input);
  }
}

const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;

port.addEventListener('message', (event: MessageEvent<Request>) => {
  const send = (reply: Reply) => port.postMessage(reply);
  perform(event.data).then(
    (value) => send({ value }),
    (error: unknown) =>
      send({
        code: error instanceof KeylightError ? error.code : 'internal',
        message: messageOf(error),
      }),
  );
});
