// The worker that reads files and markup.
import { detectMarkup, readDocument } from 'keylight/read';
import type { KeylightError } from 'keylight/worker';
import type { OnProgress } from '../../js/worker/protocol.js';
import { serve } from '../../js/worker/serve.js';
import type { Reading, Request } from './protocol.js';

const NAMES = { markdown: 'pasted.md', html: 'pasted.html' };

async function read(request: Request, report: OnProgress): Promise<Reading> {
  if ('file' in request) {
    const { file, ...options } = request;
    const onProgress = (done: number, total: number) => report(done / total);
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

serve(() => read);
