import type { Span } from 'keylight/worker';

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

/** Says where a span of `before` lies in `after`. One that the edit touched becomes empty. */
export function followEdit(before: string, after: string): (span: Span) => Span {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  const growth = after.length - before.length;
  let tail = before.length;
  const floor = before.length - (shorter - head);
  while (tail > floor && before.charCodeAt(tail - 1) === after.charCodeAt(tail - 1 + growth))
    tail--;
  return (span) => {
    if (span.end <= head) return span;
    if (span.start >= tail) return { start: span.start + growth, end: span.end + growth };
    const at = Math.min(span.start, head);
    return { start: at, end: at };
  };
}
