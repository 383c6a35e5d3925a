import type { FileDocument } from './types.js';

/** Parts, or stretches of pages, that a sentence lists before it gives only their number. */
const LISTED = 12;

/** A sentence that names the pages or parts whose text is missing, if there are any. `name` is the file's. */
export function describeUnread(
  { unreadPages = [], unreadParts = [] }: Pick<FileDocument, 'unreadPages' | 'unreadParts'>,
  name: string,
): string | undefined {
  if (unreadParts.length > 0) {
    const parts = unreadParts.slice(0, LISTED).map((part) => `"${part}"`);
    if (unreadParts.length > LISTED) parts.push(`${unreadParts.length - LISTED} more`);
    return `"${name}" was read without ${parts.join(', ')}. The phrases come from the rest.`;
  }
  if (unreadPages.length === 0) return undefined;
  const starts = unreadPages.filter((page, index) => unreadPages[index - 1] !== page - 1);
  const ends = unreadPages.filter((page, index) => unreadPages[index + 1] !== page + 1);
  const ranges = starts.map((start, index) =>
    start === ends[index] ? `${start}` : `${start}–${ends[index]}`,
  );
  const rest = ranges.length > LISTED ? ` and more, ${unreadPages.length} in all,` : '';
  const [pages, they] = unreadPages.length > 1 ? ['Pages', 'they are'] : ['Page', 'it is'];
  return `${pages} ${ranges.slice(0, LISTED).join(', ')}${rest} of "${name}" could not be read: ${they} scanned or damaged. The phrases come from the rest.`;
}
