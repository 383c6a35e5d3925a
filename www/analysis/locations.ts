import type { Document, Span } from 'keylight/worker';
import { paragraphsOf } from './paragraphs.js';
import { firstEndingAfter } from './spans.js';

/** Numbers places by page where the document has pages, and otherwise by paragraph. */
export function locator(document: Document) {
  const pages = document.pages?.length ? document.pages : undefined;
  const units = pages ?? paragraphsOf(document);
  return {
    unit: pages ? 'page' : 'paragraph',
    sign: pages ? 'p.' : '¶',
    numberOf: (span: Span) => Math.min(firstEndingAfter(units, span.start) + 1, units.length),
  };
}
