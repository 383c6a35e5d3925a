// The worker that reads files and markup.
import { describeUnread, detectMarkup, isTable, readDocument, readTable } from 'keylight/read';
import type { Table, TableOptions } from 'keylight/read';
import type { KeylightError } from 'keylight/worker';
import type { OnProgress } from '../../js/worker/protocol.js';
import { serve } from '../../js/worker/serve.js';
import type { Reading, Request } from './protocol.js';

const NAMES = { markdown: 'pasted.md', html: 'pasted.html' };

async function readRows(file: File, options: TableOptions): Promise<Table> {
  const table = await readTable(file, options);
  if (table.rows.length === 0) throw new Error(`"${options.name}" has no rows.`);
  return table;
}

async function read(request: Request, report: OnProgress): Promise<Reading | ImageBitmap | Blob> {
  if ('original' in request) return (await import('../pdf/thread.js')).answer(request);
  if ('file' in request) {
    const { file, sheet, ...options } = request;
    if (await isTable(file, options.name))
      return { table: await readRows(file, { ...options, sheet }) };
    const onProgress = (done: number, total: number) => report(done / total);
    const { layout, ...document } = await readDocument(file, {
      ...options,
      onProgress,
      layout: true,
    });
    return { document, layout, warning: describeUnread(document, options.name) };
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
