import type { Document, Span } from 'keylight/worker';
import { covers } from './spans.js';

/** A block with more than this share of the text, or this many characters, may be several paragraphs. */
const [LARGE_SHARE, LARGE_LENGTH] = [1 / 4, 1500];
/** Characters in a line of text that was wrapped to a width. */
const [NARROWEST, WIDEST] = [30, 140];

const SENTENCE_END = /[.!?:…。！？]["'”’»)」]*$/;
const ITEM_START = /^(?:[-*•]|\d+[.)]|[\p{L} .]{1,25}:)\s/u;

const matchesIn = (text: string, pattern: RegExp, origin = 0): Span[] =>
  Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    start: origin + index,
    end: origin + index + found.trimEnd().length,
  }));

/** Lines, with those joined that follow a line for which `runsOn` holds. */
function joined(lines: Span[], runsOn: (index: number) => boolean): Span[] {
  const paragraphs: Span[] = [];
  lines.forEach((line, index) => {
    const last = paragraphs.at(-1);
    if (last && runsOn(index - 1)) last.end = line.end;
    else paragraphs.push({ ...line });
  });
  return paragraphs;
}

const linesOf = (text: string, { start, end }: Span) =>
  matchesIn(text.slice(start, end), /\S[^\r\n]*/g, start);

/** Each line is a paragraph, unless most lines were broken in the middle of a sentence. */
function divided(text: string, block: Span): Span[] {
  const spans = linesOf(text, block);
  const lines = spans.map(({ start, end }) => text.slice(start, end));
  const isBroken = lines.map(
    (line, index) =>
      line.length >= NARROWEST &&
      line.length <= WIDEST &&
      !SENTENCE_END.test(line) &&
      !ITEM_START.test(lines[index + 1] ?? '- '),
  );
  const widths = lines.filter((_, index) => isBroken[index]).map(({ length }) => length);
  if (widths.length * 2 < lines.length - 1) return spans;
  const usual = widths.reduce((sum, width) => sum + width, 0) / widths.length;
  return joined(spans, (index) => isBroken[index] || (lines[index] ?? '').length > usual * 0.85);
}

function blocksBetweenBlankLines(text: string): Span[] {
  const lines = linesOf(text, { start: 0, end: text.length });
  const gapAfter = (index: number) => text.slice(lines[index]?.end, lines[index + 1]?.start);
  return joined(lines, (index) => gapAfter(index).match(/\r\n?|\n/g)?.length === 1);
}

const found = new WeakMap<Document, Span[]>();

/** The document's paragraphs, or what blank lines divide. Single line breaks divide a large one. */
export function paragraphsOf(document: Document): Span[] {
  const { text, skip = [] } = document;
  let paragraphs = found.get(document);
  if (!paragraphs) {
    const isLargeProse = (block: Span) =>
      block.end - block.start > Math.min(text.length * LARGE_SHARE, LARGE_LENGTH) &&
      !covers(skip, block);
    paragraphs = (document.paragraphs ?? blocksBetweenBlankLines(text)).flatMap((block) =>
      isLargeProse(block) ? divided(text, block) : [block],
    );
    found.set(document, paragraphs);
  }
  return paragraphs;
}
