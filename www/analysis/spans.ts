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

/** The greatest length up to `most` that `agrees` holds for, piece by piece. Big pieces go first. */
function agreeing(most: number, agrees: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const step of [4096, 64, 1]) {
    while (length + step <= most && agrees(length, length + step)) length += step;
  }
  return length;
}

/** Says where a span of `before` lies in `after`. One that the edit touched becomes empty. */
export function followEdit(before: string, after: string): (span: Span) => Span {
  const shorter = Math.min(before.length, after.length);
  const back = (text: string, from: number, to: number) =>
    text.slice(text.length - to, text.length - from);
  const head = agreeing(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const tail = agreeing(
    shorter - head,
    (...piece) => back(before, ...piece) === back(after, ...piece),
  );
  const growth = after.length - before.length;
  return (span) => {
    if (span.end <= head) return span;
    if (span.start < before.length - tail) return { start: head, end: head };
    return { start: span.start + growth, end: span.end + growth };
  };
}
