import type { FileDocument } from 'keylight/read';
import type { Document, Span } from 'keylight/worker';
import { formatTime } from '../../js/read/time.js';
import { paragraphsOf } from './paragraphs.js';
import { firstEndingAfter } from './spans.js';

/** What stands before a number. */
const SIGNS = { page: 'p. ', slide: 'slide ', time: '', paragraph: '¶ ' };

function unitsOf(document: Document & Partial<FileDocument>): [keyof typeof SIGNS, Span[]] {
  const { format, pages, cues } = document;
  if (cues?.length) return ['time', cues];
  if (pages?.length) return [format === 'pptx' ? 'slide' : 'page', pages];
  return ['paragraph', paragraphsOf(document)];
}

/** Names places by time, slide or page where the document has those, and otherwise by paragraph. */
export function locator(document: Document & Partial<FileDocument>) {
  const [unit, units] = unitsOf(document);
  const numberOf = (span: Span) => Math.min(firstEndingAfter(units, span.start) + 1, units.length);
  const timeOf = (number: number) => document.cues?.[number - 1]?.time ?? 0;
  const labelOf = (number: number) => (unit === 'time' ? formatTime(timeOf(number)) : `${number}`);
  return {
    unit,
    numberOf,
    labelOf,
    /** For people: "p. 3", "12:05". */
    placeOf: (span: Span) => SIGNS[unit] + labelOf(numberOf(span)),
    /** For programs: the span with its page, or its time in seconds. */
    located: (span: Span) => {
      if (unit === 'paragraph') return span;
      const number = numberOf(span);
      return unit === 'time' ? { ...span, time: timeOf(number) } : { ...span, page: number };
    },
  };
}
