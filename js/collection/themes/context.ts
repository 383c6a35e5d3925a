import type { Span } from '../../types.js';

const flat = (text: string) => text.replace(/\s+/g, ' ');

/** A mention with up to `reach` characters of whole words on each side, all on one line. */
export function contextOf(
  text: string,
  { start, end }: Span,
  reach = 60,
): [before: string, mention: string, after: string] {
  const before = flat(text.slice(Math.max(0, start - reach), start));
  const after = flat(text.slice(end, end + reach));
  // Where there is no space to cut at, half a surrogate pair must still go.
  return [
    start > reach ? before.replace(/^\S* |^[\udc00-\udfff]?/, '…') : before.trimStart(),
    flat(text.slice(start, end)),
    end + reach < text.length ? after.replace(/ \S*$|[\ud800-\udbff]?$/, '…') : after.trimEnd(),
  ];
}
