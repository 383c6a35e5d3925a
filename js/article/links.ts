// Finds the parts of a page that are there to lead to other pages.
import { boxesIn, isHeading, isLink, pathOf, type Box } from './box.js';
import { isArticle } from './names.js';

/** Amounts are in letters. */
const LONGEST_TEASER = 400;
const SHORTEST_TITLE = 25;

/** A card for another page: a line that links there, and a paragraph. */
function isTeaser(box: Box): boolean {
  if (!box.isBlock || box.text > LONGEST_TEASER || box.prose === 0) return false;
  let first: Box | undefined = box;
  while (first && !isLink(first.element) && first.element.name !== 'h1') {
    first = first.children.find(({ text }) => text > 0);
  }
  const href = first?.element.attributes.href;
  if (!first || !href || href.includes('#')) return false;
  if (boxesIn(box).filter(({ element, prose }) => element.name === 'p' && prose > 0).length > 1)
    return false;
  const line = pathOf(first).find(({ isBlock }) => isBlock) ?? box;
  // The name above a forum's post is a link too, but is short and no heading.
  const isTitle = isHeading(line.element) || first.text >= SHORTEST_TITLE;
  return line !== box && isTitle && first.text > line.text * 0.8;
}

/** Cards that the author set among paragraphs, or in the page's own article, are a list in the text. */
function isListed({ element, parent }: Box): boolean {
  return (
    element.name !== 'article' &&
    (parent?.hasParagraphs || pathOf(parent).some((box) => isArticle(box.element)))
  );
}

/** The cards of a page that has `prose` letters of prose. Where it has little else, they are its text. */
export function teasersOf(page: Box, prose: number): Set<Box> {
  const teasers = boxesIn(page, isTeaser).filter((box) => isTeaser(box) && !isListed(box));
  const rest = teasers.reduce((sum, box) => sum - box.prose, prose);
  return new Set(rest < LONGEST_TEASER / 2 ? [] : teasers);
}

/**
 * The outermost boxes of an article that hold little but links, if it is mostly prose itself.
 * A list or a table among the paragraphs is the author's own, unless it is the table of contents.
 */
export function linkListsOf(parts: Box[]): Box[] {
  if (parts.reduce((sum, { prose, links }) => sum + prose - links, 0) < 0) return [];
  const leadsAway = (box: Box) =>
    boxesIn(box).some(({ element }) => /^(?!#|javascript:)./.test(element.attributes.href ?? ''));
  const isOwn = (box: Box) =>
    isHeading(box.element) ||
    (box.element.name === 'p' && !leadsAway(box)) ||
    (/^(?:[uod]l|table)$/.test(box.element.name) && !!box.parent?.hasParagraphs && leadsAway(box));
  const isLinkList = (box: Box) =>
    box.isBlock &&
    box.prose === 0 &&
    box.links > box.text * 0.6 &&
    !/^(?:li|d[dt]|t[rdh])$/.test(box.element.name) &&
    !isOwn(box);
  const stopsAt = (box: Box) => isLinkList(box) || isOwn(box);
  return parts.flatMap((part) => boxesIn(part, stopsAt)).filter(isLinkList);
}
