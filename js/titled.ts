import type { Document, Input, Span } from './types.js';

/** What follows a title that stands by itself: the end of its line, or of a sentence. */
const AFTER_TITLE = /^(?:[.!?]?[ \t]*(?:[\r\n]|$)|[.!?]\s)/;

/** `opening`, and then the document from `start` on, with each list of spans moved to match. */
export function reopened(document: Document, start: number, opening = ''): Document {
  const moved = (at: number) => Math.max(at - start, 0) + opening.length;
  const lists = Object.entries(document)
    .filter((entry): entry is [string, Span[]] => Array.isArray(entry[1]))
    .map(([name, spans]): [string, Span[]] => [
      name,
      spans
        .filter(({ end }) => end > start)
        .map((span) => ({ ...span, start: moved(span.start), end: moved(span.end) })),
    ]);
  return { ...Object.fromEntries(lists), text: opening + document.text.slice(start) };
}

/** A text under its title, if it has one. A text that opens with the title does not get it twice. */
export function titled(input: Input, title: unknown): Document {
  const body = typeof input === 'string' ? { text: input } : input;
  const name = typeof title === 'string' && title.trim();
  if (!name) return body;
  const hasTitle = body.text.startsWith(name) && AFTER_TITLE.test(body.text.slice(name.length));
  const document = hasTitle ? body : reopened(body, 0, `${name}\n\n`);
  const others = document.headings?.filter(({ start }) => start >= name.length) ?? [];
  return { ...document, headings: [{ start: 0, end: name.length, level: 0 }, ...others] };
}
