import type { Span } from '../../types.js';

/** Title and copyright pages are among this many first files of a book. */
const FRONT_FILES = 6;
/** Characters. */
const LONGEST_IMPRINT = 3000;
const LONGEST_TITLE_PAGE = 300;
/** The share of a book that its front pages take, at most. */
const FRONT_SHARE = 0.1;

const IMPRINT = /©|\bISBN\b|\bCopyright\b|All rights reserved/;

/**
 * The files that come before a book's subject does. The ranking favours early phrases, and would
 * find the publisher's. `bodyStart` is the index of the file at which the book says that it opens.
 */
export function frontPages(
  text: string,
  files: Span[],
  author: string | undefined,
  bodyStart: number,
): Span[] {
  return files.filter(({ start, end }, index) => {
    if (end > FRONT_SHARE * text.length) return false;
    if (index < bodyStart) return true;
    if (index >= FRONT_FILES || end - start > LONGEST_IMPRINT) return false;
    const page = text.slice(start, end);
    return (
      IMPRINT.test(page) || (page.length <= LONGEST_TITLE_PAGE && !!author && page.includes(author))
    );
  });
}
