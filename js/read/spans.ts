import type { Document, MarkupSpan, Span } from '../types.js';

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

/** Sorted, and without overlaps: of two that start together, the longer counts. */
export function mergeMarkup(spans: MarkupSpan[]): MarkupSpan[] {
  const merged: MarkupSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const start = Math.max(span.start, merged.at(-1)?.end ?? 0);
    if (start < span.end) merged.push(start === span.start ? span : { start, end: span.end });
  }
  return merged;
}

/** What a reader sees of a span: its text without the markup. */
export function shownText({ text, markup = [] }: Document, { start, end }: Span): string {
  let shown = '';
  for (const piece of markup) {
    if (piece.start >= end) break;
    if (piece.end <= start) continue;
    shown += text.slice(start, Math.max(start, piece.start)) + (piece.text ?? '');
    start = piece.end;
  }
  return shown + text.slice(start, end);
}

/** Spans that cover a text without gaps, from their starts, which are in order. */
export function tiled<T extends Pick<Span, 'start'>>(starts: T[], length: number): (T & Span)[] {
  const startOf = (index: number) => Math.min(starts[index]?.start ?? length, length);
  return starts.map((item, index) => ({ ...item, start: startOf(index), end: startOf(index + 1) }));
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
