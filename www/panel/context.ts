import type { Document, Span } from 'keylight/worker';
import { overlapping } from '../analysis/spans.js';
import { singleLine } from '../wording.js';

const [BEFORE, AFTER] = [32, 40];
const PARAGRAPH_BREAK = /\n\s*\n/;

/** What a reader sees from `start` to `end`. */
function withoutMarkup({ text, markup = [] }: Document, start: number, end: number): string {
  let [seen, done] = ['', start];
  for (const span of overlapping(markup, { start, end })) {
    seen += text.slice(done, span.start) + (span.text ?? '');
    done = span.end;
  }
  return seen + text.slice(done, end);
}

/** The words before a mention, the mention, and the words after it, within its paragraph. */
export function contextOf(document: Document, { start, end }: Span): [string, string, string] {
  // A heading stands alone: around a title there may be front matter.
  const [bounds = { start: 0, end: document.text.length }] = overlapping(document.headings ?? [], {
    start,
    end,
  });
  const [from, to] = [Math.max(bounds.start, start - BEFORE), Math.min(bounds.end, end + AFTER)];
  const [lead, trail] = [withoutMarkup(document, from, start), withoutMarkup(document, end, to)];
  let before = lead.split(PARAGRAPH_BREAK).at(-1) ?? '';
  let after = trail.split(PARAGRAPH_BREAK)[0] ?? '';
  // The cut may be inside a word. In a script without spaces, the nearest one is far away.
  if (before === lead && from > bounds.start)
    before = `…${before.replace(/^\S{0,20}\s+|^\p{Cs}/u, '')}`;
  if (after === trail && to < bounds.end) after = `${after.replace(/\s+\S{0,20}$|\p{Cs}$/u, '')}…`;
  return [singleLine(before), singleLine(withoutMarkup(document, start, end)), singleLine(after)];
}
