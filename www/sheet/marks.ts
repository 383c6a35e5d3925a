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

/** Weakest first. */
const KINDS = ['skip', 'low', 'middle', 'high', 'added', 'chosen', 'current'] as const;

export interface Mark extends Span {
  kind: (typeof KINDS)[number];
  inner: Mark[];
}

export const strengthOf = (kind: Mark['kind']) => KINDS.indexOf(kind);

/** A mark inside another shows if it is the stronger. One that reaches out of another is left out. */
function nest(siblings: Mark[], mark: Mark): void {
  const last = siblings.at(-1);
  if (!last || last.end <= mark.start) siblings.push(mark);
  else if (mark.end <= last.end && strengthOf(mark.kind) > strengthOf(last.kind)) {
    nest(last.inner, mark);
  }
}

/** The marks that touch `span`, in order. Every mention of the chosen phrase is among them. */
export function marksIn(span: Span, { phrases, skip = [], chosen, current }: Marking): Mark[] {
  const own = overlapping(chosen?.mentions ?? [], span);
  const as = (kind: Mark['kind']) => (found: Span) => ({ ...found, kind, inner: [] });
  const sparesChosen = ({ start, end }: Span) =>
    overlapping(own, { start, end }).every((other) => start <= other.start && other.end <= end);
  const candidates = [
    ...own.map((mention) => as(mention === current ? 'current' : 'chosen')(mention)),
    ...overlapping(skip, span).map(as('skip')),
    ...phrases.flatMap(({ mentions, tier }) =>
      overlapping(mentions, span).filter(sparesChosen).map(as(tier)),
    ),
  ].sort((a, b) => a.start - b.start || b.end - a.end);
  const marks: Mark[] = [];
  for (const mark of candidates) if (mark.start < mark.end) nest(marks, mark);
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
