import type { MarkupSpan, Span } from '../../types.js';
import { SYNTAX_EXTENSIONS } from './extensions.js';

const ANY = new RegExp(
  SYNTAX_EXTENSIONS.map(({ pattern }) => `(${pattern.source})`).join('|'),
  'gm',
);
const BLANK_LINE = '\\n[ \\t]*\\n';

/** Finds patterns further and further on in a text, and searches no stretch twice for one. */
function lookahead(source: string) {
  const found = new Map<string, Span>();
  return (pattern: string, from: number): Span => {
    let next = found.get(pattern);
    if (!next || next.start < from) {
      const match = Object.assign(new RegExp(pattern, 'gi'), { lastIndex: from }).exec(source);
      const start = match?.index ?? Infinity;
      found.set(pattern, (next = { start, end: start + (match?.[0].length ?? 0) }));
    }
    return next;
  };
}

/** The extensions' syntax in `source`. None starts inside `code`, which is in order. */
export function scanExtensions(source: string, code: Span[]) {
  const [skip, markup]: [Span[], MarkupSpan[]] = [[], []];
  const next = lookahead(source);

  /** Only an opening that starts its line reaches past its paragraph. */
  function closedAt(closing: string, { start, end }: Span): number {
    const startsLine = /(?:^|\n)[ \t]*$/.test(source.slice(Math.max(0, start - 40), start));
    const closed = next(closing, end).end;
    return startsLine || closed <= next(BLANK_LINE, end).start ? closed : Infinity;
  }

  let nextCode = 0;
  ANY.lastIndex = 0;
  for (let match; (match = ANY.exec(source));) {
    const { 0: text, index: start } = match;
    const span = { start, end: ANY.lastIndex };
    while ((code[nextCode]?.end ?? Infinity) <= start) nextCode++;
    const nearest = code[nextCode];
    if (nearest && nearest.start <= start) {
      ANY.lastIndex = nearest.end;
      continue;
    }
    const { closing, read, edges } = SYNTAX_EXTENSIONS[match.indexOf(text, 1) - 1] ?? {};
    const delimiter = closing?.(text);
    const end = delimiter ? closedAt(delimiter, span) : Infinity;
    const reading = read?.(text) ?? 'noise';
    if (end < Infinity) {
      skip.push({ start, end: (ANY.lastIndex = end) });
    } else if (edges) {
      const [before = 0, after = 0] = edges.map((edge) => edge.exec(text)?.[0].length);
      markup.push({ start, end: start + before }, { start: span.end - after, end: span.end });
      ANY.lastIndex = start + before;
    } else if (reading === 'noise') {
      skip.push(span);
    } else if (reading === 'prose') {
      ANY.lastIndex = start + 2;
    } else {
      markup.push(reading.text ? { ...span, ...reading } : span);
    }
  }
  return { skip, markup };
}
