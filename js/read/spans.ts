import type { Span } from '../types.js';

/** Sorted, without empty spans, and with those that touch or overlap made one. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) merged.push({ start, end });
  }
  return merged;
}

export const shifted = ({ start, end }: Span, by: number): Span => ({
  start: start + by,
  end: end + by,
});

/** The span of `text` from `start` to `end`, without white space at either side. */
export function trimmedSpan(text: string, start: number, end: number): Span {
  const rest = text.slice(start, end).trimStart();
  return shifted({ start: 0, end: rest.trimEnd().length }, end - rest.length);
}

export const spanOfMatch = (match: RegExpExecArray): Span =>
  shifted({ start: 0, end: match[0].length }, match.index);
