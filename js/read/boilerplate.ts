import type { Document } from '../types.js';
import { mergeSpans, spanOfMatch } from './spans.js';

const BOOK_START = /\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,300}\*\*\*/;
const BOOK_END = /\*\*\* ?END OF TH(?:E|IS) PROJECT GUTENBERG|End of (?:the )?Project Gutenberg/;

const PICTURE_NOTE = /\[(?:Illustration|Image (?:unavailable|not available))[^[\]]{0,300}\]/g;

/** Project Gutenberg wraps each book, in every format, in 3,000 words about Project Gutenberg. */
export function maskGutenbergLicence(document: Document): void {
  const { text, headings, skip = [] } = document;
  const opening = BOOK_START.exec(text);
  if (!opening) return;
  const closing = BOOK_END.exec(text);
  const bookStart = spanOfMatch(opening).end;
  const title = headings?.find(({ level, end }) => level === 0 && end <= opening.index);
  document.skip = mergeSpans([
    ...skip,
    ...Array.from(text.matchAll(PICTURE_NOTE), spanOfMatch),
    { start: title?.end ?? 0, end: bookStart },
    { start: closing && closing.index > bookStart ? closing.index : text.length, end: text.length },
  ]);
}
