import type { Heading, Span } from '../types.js';
import { shownText } from './spans.js';
import type { FileDocument } from './types.js';

/** Characters. */
export const LONGEST_TITLE = 250;

/** Blocks, such as logos and badges, that may stand above a title. */
const MOST_ABOVE = 20;

type Outlined = FileDocument & { headings: Heading[]; paragraphs: Span[]; skip: Span[] };

/** Sets `title`. Where none is marked, an opening heading or a line that looks like one is it. */
export function withTitle(document: Outlined): FileDocument {
  const title = document.headings.find(({ level }) => level === 0) ?? promoteOpening(document);
  return title ? { ...document, title: shownText(document, title) } : document;
}

function promoteOpening({ text, headings, paragraphs, skip }: Outlined): Heading | undefined {
  const [heading] = headings;
  const [first] = paragraphs;
  const startsMasked = (span: Span) =>
    skip.some(({ start, end }) => start <= span.start && end > span.start);
  if (heading) {
    const isSoleTop = heading.level === 1 && !headings.some((h) => h !== heading && h.level === 1);
    const above = paragraphs.slice(0, MOST_ABOVE).filter(({ start }) => start < heading.start);
    const before = above.filter((span) => above.length === MOST_ABOVE || !startsMasked(span));
    // Badges, a date or a breadcrumb trail may stand above a title.
    const isNearTop = before.length <= 3 && !before.some(({ end }) => text[end - 1] === '.');
    if (above.length === 0 || (isSoleTop && isNearTop)) return Object.assign(heading, { level: 0 });
  }
  if (!first || paragraphs.length < 2 || first.end - first.start > LONGEST_TITLE) return undefined;
  if (startsMasked(first) || /\n|[.,:;。．，、：；]$/.test(text.slice(first.start, first.end)))
    return undefined;
  paragraphs.shift();
  headings.unshift({ ...first, level: 0 });
  return headings[0];
}

/** Code is masked, but a name that the title has too is what the text is about. */
export const isNamedIn = (title: string, code: string) =>
  code.length > 2 &&
  title
    .slice(0, LONGEST_TITLE)
    .split(/[\s`(),:]+/)
    .includes(code);
