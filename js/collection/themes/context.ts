import { shownText } from '../../read/spans.js';
import type { Document, Input, Span } from '../../types.js';

/** A stretch as a reader sees it: on one line, and without its markup. */
const shown = (document: Document, start: number, end: number) =>
  shownText(document, { start, end }).replace(/\s+/g, ' ');

/** A mention with up to `reach` characters of its paragraph on each side, cut at spaces. */
export function contextOf(
  input: Input,
  { start, end }: Span,
  reach = 60,
): [before: string, mention: string, after: string] {
  const document = typeof input === 'string' ? { text: input } : input;
  const { text } = document;
  const [earlier, later] = [
    text.slice(Math.max(0, start - reach), start),
    text.slice(end, end + reach),
  ];
  const from = start - (earlier.split(/\n\s*\n/).at(-1) as string).length;
  const to = end + (later.split(/\n\s*\n/)[0] as string).length;
  const [before, after] = [shown(document, from, start), shown(document, end, to)];
  const isCut = [from > 0 && start - from === reach, to < text.length && to - end === reach];
  // Where there is no space to cut at, half a surrogate pair must still go.
  return [
    isCut[0] ? before.replace(/^\S* |^[\udc00-\udfff]?/, '…') : before.trimStart(),
    shown(document, start, end),
    isCut[1] ? after.replace(/ \S*$|[\ud800-\udbff]?$/, '…') : after.trimEnd(),
  ];
}
