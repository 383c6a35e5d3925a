import type { Document, Span } from 'keylight/worker';
import { firstEndingAfter } from './spans.js';

const found = new WeakMap<Document, Span[]>();

/** The document's own paragraphs; else what blank lines divide; else its lines. */
export function paragraphsOf(document: Document): Span[] {
  const { text } = document;
  let paragraphs = document.paragraphs ?? found.get(document);
  if (!paragraphs) {
    const breaks = /\n[^\S\n]*\n/.test(text.trim()) ? /\n[^\S\n]*\n\s*/g : /\n\s*/g;
    const ends = Array.from(text.matchAll(breaks), (match) => match.index + match[0].length);
    paragraphs = [...ends, text.length]
      .map((end, index) => ({ start: ends[index - 1] ?? 0, end }))
      .filter(({ start, end }) => /\S/.test(text.slice(start, end)));
    found.set(document, paragraphs);
  }
  return paragraphs;
}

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
