import type { Span } from 'keylight/worker';
import { covers, firstEndingAfter, overlapping } from '../analysis/spans.js';
import { h } from '../dom.js';
import type { Phrase } from '../phrase.js';

/** Everything that can be marked on a text. */
export interface Marking {
  phrases: Phrase[];
  /** Text that yields no phrase, and markup that phrases run across. Both are grey. */
  skip?: Span[];
  markup?: Span[];
  chosen?: Phrase;
  current?: Span;
}

/** Weakest first. */
const KINDS = ['skip', 'low', 'middle', 'high', 'added', 'chosen', 'current'] as const;

export interface Mark extends Span {
  kind: (typeof KINDS)[number];
  inner: Mark[];
}

export const strengthOf = (kind: Mark['kind']) => KINDS.indexOf(kind);

/** Adds a mark that is no stronger than those in `marks`. It holds some, and stops short of others. */
function place(marks: Mark[], span: Span, kind: Mark['kind']): void {
  if (covers(marks, span)) return;
  const touched = overlapping(marks, span);
  const [first, last] = [touched[0], touched.at(-1)];
  const start = first && first.start < span.start ? first.end : span.start;
  const end = last && last.end > span.end ? last.start : span.end;
  if (start >= end) return;
  const inner = overlapping(marks, { start, end });
  marks.splice(firstEndingAfter(marks, start), inner.length, { start, end, kind, inner });
}

/** The marks that touch `span`, in order. Where two cross, the stronger is whole. */
export function marksIn(span: Span, marking: Marking): Mark[] {
  const { phrases, skip = [], markup = [], chosen, current } = marking;
  const as = (kind: Mark['kind'], spans: Span[]) =>
    overlapping(spans, span).map((found) => ({
      found,
      kind: found === current ? ('current' as const) : kind,
    }));
  const lengthOf = ({ start, end }: Span) => end - start;
  const candidates = [
    ...as('skip', skip),
    ...as('skip', markup),
    ...phrases.flatMap((phrase) => as(phrase === chosen ? 'chosen' : phrase.tier, phrase.mentions)),
  ].sort(
    (a, b) => strengthOf(b.kind) - strengthOf(a.kind) || lengthOf(b.found) - lengthOf(a.found),
  );
  const marks: Mark[] = [];
  for (const { found, kind } of candidates) place(marks, found, kind);
  return marks;
}

const offsets = new WeakMap<EventTarget, number>();

/** Where in the text a mark's element begins. */
export const offsetOf = (target: EventTarget | null) => (target ? offsets.get(target) : undefined);

/** `span` with its marks as elements. `text` holds the whole text from `origin` on. */
export function markedText(text: string, span: Span, marks: Mark[], origin = 0): DocumentFragment {
  const fragment = new DocumentFragment();
  let done = span.start;
  for (const mark of overlapping(marks, span)) {
    const [start, end] = [Math.max(mark.start, done), Math.min(mark.end, span.end)];
    const content = markedText(text, { start, end }, mark.inner, origin);
    const element = h(mark.kind === 'skip' ? 'span' : 'mark', { class: mark.kind }, content);
    offsets.set(element, start);
    fragment.append(text.slice(done - origin, start - origin), element);
    done = end;
  }
  fragment.append(text.slice(done - origin, span.end - origin));
  return fragment;
}
