import type { Heading, Span } from '../types.js';
import type { FileDocument } from './types.js';

/** Characters. */
export const LONGEST_TITLE = 250;

type Outlined = FileDocument & { headings: Heading[]; paragraphs: Span[]; skip: Span[] };

/** Sets `title`. Where none is marked, an opening heading or a line that looks like one is it. */
export function withTitle(document: Outlined): FileDocument {
  const title = document.headings.find(({ level }) => level === 0) ?? promoteOpening(document);
  return title ? { ...document, title: document.text.slice(title.start, title.end) } : document;
}

function promoteOpening({ text, headings, paragraphs, skip }: Outlined): Heading | undefined {
  const [heading] = headings;
  const [first] = paragraphs;
  if (heading) {
    const isSoleTop = heading.level === 1 && !headings.some((h) => h !== heading && h.level === 1);
    const before = paragraphs.filter(({ start }) => start < heading.start);
    // Badges, a date or a breadcrumb trail may stand above a title.
    const isNearTop = before.length <= 3 && !before.some(({ end }) => text[end - 1] === '.');
    if (before.length === 0 || (isSoleTop && isNearTop))
      return Object.assign(heading, { level: 0 });
  }
  if (!first || paragraphs.length < 2 || first.end - first.start > LONGEST_TITLE) return undefined;
  const isMasked = skip.some(({ start, end }) => start <= first.start && end > first.start);
  if (isMasked || /\n|[.,:;。．，、：；]$/.test(text.slice(first.start, first.end)))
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
