import type { Document, Markup } from 'keylight/read';
import type { State } from '../state.js';
import { ReadingWorker } from './worker.js';

const worker = new ReadingWorker();

/** The typed text as a document, with the structure of its Markdown or HTML. */
export async function readDraft(
  draft: string,
  readAs: State['readAs'],
): Promise<{ document: Document; markup?: Markup }> {
  const { document = { text: draft }, markup } = await worker.read({ draft, readAs });
  return { document, markup };
}
