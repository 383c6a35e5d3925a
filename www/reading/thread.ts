// The worker that reads files and markup. Each request brings the port for its replies.
import { detectMarkup, readDocument } from 'keylight/read';
import type { KeylightError } from 'keylight/worker';
import type { Reading, Reply, Request } from './protocol.js';

const NAMES = { markdown: 'pasted.md', html: 'pasted.html' };

async function read(request: Request, send: (reply: Reply) => void): Promise<Reading> {
  if ('file' in request) {
    const { file, ...options } = request;
    const onProgress = (done: number, total: number) => send({ progress: done / total });
    return { document: await readDocument(file, { ...options, onProgress }) };
  }
  const markup = request.readAs === 'auto' ? detectMarkup(request.draft) : request.readAs;
  if (markup === 'text') return { markup };
  try {
    return { markup, document: await readDocument(request.draft, { name: NAMES[markup] }) };
  } catch (error) {
    // Markup that is still being typed may hold no words yet.
    if ((error as KeylightError).code !== 'empty-file') throw error;
    return { markup, document: { text: '' } };
  }
}

export function answer({ data, ports: [port] }: MessageEvent<Request>): void {
  if (!port) return;
  const send = (reply: Reply) => port.postMessage(reply);
  read(data, send).then(
    (reading) => send({ reading }),
    ({ code, message }: KeylightError) => send({ code, message }),
  );
}
