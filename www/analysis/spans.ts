import type { Span } from 'keylight/worker';
import { difference } from '../history/splice.js';

/** The index of the first of the ordered `spans` that ends after `offset`. */
export function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle] as Span).end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function overlapping<T extends Span>(spans: readonly T[], { start, end }: Span): T[] {
  const first = firstEndingAfter(spans, start);
  let last = first;
  while ((spans[last]?.start ?? end) < end) last++;
  return spans.slice(first, last);
}

/** Whether one of `spans` has all of `span` in it. */
export const covers = (spans: readonly Span[], span: Span) =>
  overlapping(spans, span).some(({ start, end }) => start <= span.start && end >= span.end);

/** Whether each of `others` is one of `spans`. */
export const holdsAll = (spans: readonly Span[], others: readonly Span[]) =>
  others.every((other) =>
    overlapping(spans, other).some(({ start, end }) => start === other.start && end === other.end),
  );

/** Says where a span of `before` lies in `after`. One that the edit touched becomes empty. */
export function followEdit(before: string, after: string): (span: Span) => Span {
  const { start, end } = difference(before, after);
  const growth = after.length - before.length;
  return (span) => {
    if (span.end <= start) return span;
    if (span.start < end) return { start, end: start };
    return { start: span.start + growth, end: span.end + growth };
  };
}
