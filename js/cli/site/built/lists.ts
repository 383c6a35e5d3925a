// Recognises a built page that only lists others, such as an archive or a section's front.
import { targetOf, type BuiltPage } from './page.js';

/** In characters: a shorter line is a date, a label or a link, and no prose. */
const SENTENCE = 60;
/** How much of a summary must be found in the page that it sums up. */
const OPENING = 40;
/** The prose that a list may have for each entry, as an introduction or as summaries. */
const PROSE_PER_ENTRY = 150;

const LIST_NAME =
  /\/(?:archives?|blog|posts|articles|news|authors?\/[^/]+|\d{4}(?:\/\d\d)?)(?:\/|\.html?)$/;

const keyOf = (url = '') => url.replace(/(?:\/index)?\.html?$|\/$/, '');

export function isList(pages: BuiltPage[]): (page: BuiltPage) => boolean {
  const byUrl = new Map(pages.map((page) => [keyOf(page.url), page]));
  const isBelow = (page: BuiltPage, above: BuiltPage) =>
    page.url?.startsWith(`${keyOf(above.url)}/`);

  /** The pages that it links to by their titles. */
  function entriesOf(page: BuiltPage): BuiltPage[] {
    const entries = page.head.links.flatMap(({ text, href }) => {
      const other = byUrl.get(keyOf(targetOf(href, page)));
      return other && other !== page && !isBelow(page, other) && text.includes(other.title)
        ? other
        : [];
    });
    return [...new Set(entries)];
  }

  return (page) => {
    const entries = entriesOf(page);
    if (entries.length === 0) return false;
    const lines = page.body.text.split('\n').filter(Boolean);
    const isFront = LIST_NAME.test(page.url ?? '') || entries.some((entry) => isBelow(entry, page));
    // An article's links to the previous and the next one are no part of its text.
    const hasLine = ({ title }: BuiltPage) =>
      lines.some((line) => line.length < title.length + SENTENCE && line.includes(title));
    const hasProse = lines.some((line) => line.length >= SENTENCE);
    const listed = isFront || !hasProse ? entries : entries.filter(hasLine);
    if (listed.length < (isFront ? 1 : 3)) return false;
    const isBorrowed = (line: string) =>
      listed.some(({ title, body, head }) =>
        [title, head.description, body.text].some((text) => text?.includes(line.slice(0, OPENING))),
      );
    let allowance = Math.min(listed.length, 10) * PROSE_PER_ENTRY;
    // A long list cannot be an article, and is not worth the search.
    return (
      (listed.length >= lines.length / 4 && listed.length > 10) ||
      lines.every(
        (line) => line.length < SENTENCE || isBorrowed(line) || (allowance -= line.length) > 0,
      )
    );
  };
}
