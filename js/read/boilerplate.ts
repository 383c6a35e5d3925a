import type { Document } from '../types.js';
import { mergeSpans, spanOfMatch } from './spans.js';

const BOOK_START = /\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,300}\*\*\*/;
const BOOK_END = /\*\*\* ?END OF TH(?:E|IS) PROJECT GUTENBERG|End of (?:the )?Project Gutenberg/;

/** Project Gutenberg wraps each book, in every format, in 3,000 words about Project Gutenberg. */
export function maskGutenbergLicence(document: Document): void {
  const { text, headings, skip = [] } = document;
  const [opening, closing] = [BOOK_START.exec(text), BOOK_END.exec(text)];
  if (!opening) return;
  const bookStart = spanOfMatch(opening).end;
  const title = headings?.find(({ level, end }) => level === 0 && end <= opening.index);
  document.skip = mergeSpans([
    ...skip,
    { start: title?.end ?? 0, end: bookStart },
    { start: closing && closing.index > bookStart ? closing.index : text.length, end: text.length },
  ]);
}
