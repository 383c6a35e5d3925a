import type { Span } from 'keylight/worker';
import { overlapping } from '../analysis/spans.js';
import { h } from '../dom.js';
import type { Phrase } from '../state.js';

/** Everything that can be marked on a text. */
export interface Marking {
  phrases: Phrase[];
  skip?: Span[];
  chosen?: Phrase;
  current?: Span;
}

export interface Mark extends Span {
  kind: Phrase['tier'] | 'chosen' | 'current' | 'skip';
}

/** The marks within `span`, in order and apart. The chosen phrase wins overlaps, then the longer. */
export function marksIn(span: Span, { phrases, skip = [], chosen, current }: Marking): Mark[] {
  const own = overlapping(chosen?.mentions ?? [], span);
  const as = (kind: Mark['kind']) => (found: Span) => ({ ...found, kind });
  const candidates = [
    ...own.map((mention) => as(mention === current ? 'current' : 'chosen')(mention)),
    ...overlapping(skip, span).map(as('skip')),
    ...phrases.flatMap(({ mentions, tier }) =>
      overlapping(mentions, span)
        .filter((mention) => overlapping(own, mention).length === 0)
        .map(as(tier)),
    ),
  ].sort((a, b) => a.start - b.start || b.end - a.end);
  const marks: Mark[] = [];
  for (const { start, end, kind } of candidates) {
    const from = Math.max(start, marks.at(-1)?.end ?? span.start);
    const to = Math.min(end, span.end);
    if (from < to) marks.push({ start: from, end: to, kind });
  }
  return marks;
}

const offsets = new WeakMap<EventTarget, number>();

/** Where a mark's element begins in the text that `markedText` was given. */
export const offsetOf = (target: EventTarget | null) => (target ? offsets.get(target) : undefined);

/** The text of `span` with its marks as elements. */
export function markedText(text: string, span: Span, marks: Mark[]): DocumentFragment {
  const fragment = new DocumentFragment();
  let done = span.start;
  for (const mark of overlapping(marks, span)) {
    const [start, end] = [Math.max(mark.start, done), Math.min(mark.end, span.end)];
    const tag = mark.kind === 'skip' ? 'span' : 'mark';
    const element = h(tag, { class: mark.kind }, text.slice(start, end));
    offsets.set(element, start);
    fragment.append(text.slice(done, start), element);
    done = end;
  }
  fragment.append(text.slice(done, span.end));
  return fragment;
}
