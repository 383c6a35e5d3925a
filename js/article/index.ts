// What a page's article is, for the HTML reader and the embed alike.
import {
  areAlike,
  boxesIn,
  isHeading,
  measure,
  pathOf,
  type Box,
  type PageElement,
} from './box.js';
import { furnitureOf, linkListsOf } from './furniture.js';
import { headlineOf, type Headline, type Metadata } from './headline.js';
import { isArticle, isMain } from './names.js';

export interface Article {
  root: PageElement;
  /** What `root` holds besides the article. */
  leftOut: Set<PageElement>;
  headline?: Headline;
}

/** Prose speaks for a box. Links and furniture speak against it; labels, lists and tables hardly. */
const worth = ({ text, prose, links, leftOut }: Box) =>
  prose + (text - prose - links) / 5 - links - leftOut / 2;

/** The first of the greatest. */
const best = (boxes: Box[], by: (box: Box) => number) =>
  boxes.reduce<Box | undefined>(
    (most, box) => (!most || by(box) > by(most) ? box : most),
    undefined,
  );

/** Whether the text goes on beside `box`: in paragraphs, or in more sections or posts of its kind. */
function continuesBeside(box: Box): boolean {
  const siblings = box.parent?.children.filter((other) => other !== box && other.prose > 0) ?? [];
  const inChildren = siblings.reduce((sum, { prose }) => sum + prose, box.prose);
  return (
    (box.parent?.prose ?? 0) > inChildren ||
    siblings.some(
      (other) =>
        /^(?:p|pre|blockquote|section)$/.test(other.element.name) ||
        (areAlike(other.element, box.element) && other.prose > other.links),
    )
  );
}

/** The box that holds the body of the text. The page's own marks win over the measure. */
function bodyOf(page: Box, headline?: Box): Box {
  let body =
    best(
      boxesIn(page).filter(({ isBlock }) => isBlock),
      worth,
    ) ?? page;
  if (body.prose === 0 || body.prose < page.links / 20)
    body = boxesIn(page).find(({ element, text }) => isMain(element) && text > 0) ?? page;
  const aroundHeadline = new Set(pathOf(headline));
  // Wrappers that add no prose do not end the search for more of it.
  for (let box = body; box.parent; box = box.parent) {
    if (isMain(box.element) || (isArticle(box.element) && aroundHeadline.has(box))) break;
    if (continuesBeside(box)) body = box.parent;
    else if (box.parent.prose > body.prose) break;
  }
  const isMarked = ({ element }: Box) => isMain(element) || element.name === 'article';
  const holdsMost = (box: Box) => box.prose > body.prose * (aroundHeadline.has(box) ? 0.25 : 0.5);
  const inner = boxesIn(body, (box) => !holdsMost(box)).findLast(
    (box) =>
      isMarked(box) &&
      holdsMost(box) &&
      (isMain(box.element) || aroundHeadline.has(box) || !continuesBeside(box)),
  );
  return inner ?? pathOf(body).find(isMarked) ?? body;
}

/**
 * Widens the article to a headline that stands before its body. Gives the new root, and what that
 * holds besides the two and the prose between them.
 */
function withHeadline(body: Box, headline?: Box): [root: Box, outside: Box[]] {
  const [down, up] = [pathOf(headline), pathOf(body)];
  const root = up.find((box) => down.includes(box));
  if (!headline || !root || root === body) return [body, []];
  const isOnTheWay = new Set([...down.slice(1), ...up.slice(1)]);
  const parts = boxesIn(root, (box) => !isOnTheWay.has(box)).filter((box) => !isOnTheWay.has(box));
  const [first, last] = [parts.indexOf(headline), parts.indexOf(body)];
  if (first > last) return [body, []];
  const isLead = (box: Box, at: number) => at > first && at < last && box.prose > box.text / 2;
  return [root, parts.filter((box, at) => at !== first && at !== last && !isLead(box, at))];
}

/** Where the title agrees with no heading, the one `h1` that is in an `article` wins over it. */
function headlineAmong(headings: Box[], metadata: Metadata): Headline | undefined {
  const elementsOf = (boxes: Box[]) => boxes.map(({ element }) => element);
  const headline = headlineOf(metadata, elementsOf(headings));
  const own = headings.filter(
    (box) => box.element.name === 'h1' && pathOf(box).some(({ element }) => isArticle(element)),
  );
  if (headline?.element || own.length !== 1) return headline;
  return headlineOf({ meta: new Map() }, elementsOf(own)) ?? headline;
}

function survey(element: PageElement, metadata: Metadata) {
  const whole = measure(element);
  const headings = boxesIn(whole).filter((box) => isHeading(box.element));
  const headline = headlineAmong(headings, metadata);
  const heading = headings.find((box) => box.element === headline?.element);
  const furniture = furnitureOf(whole, heading, metadata.meta.get('author'));
  return { headline, furniture: new Map(furniture.map((box) => [box.element, box.text])) };
}

/** All of `element`, less its furniture. */
export function asArticle(element: PageElement, metadata: Metadata): Article {
  const { headline, furniture } = survey(element, metadata);
  return { root: element, leftOut: new Set(furniture.keys()), headline };
}

/** The article in `element`, or all its text if none stands out. */
export function findArticle(element: PageElement, metadata: Metadata): Article {
  const { headline, furniture } = survey(element, metadata);
  const page = measure(element, furniture);
  const heading = boxesIn(page).find((box) => box.element === headline?.element);
  const body = bodyOf(page, heading);
  const [root, outside] = withHeadline(body, heading);
  const aroundHeadline = new Set(pathOf(heading));
  const linkLists = linkListsOf(body).filter((box) => !aroundHeadline.has(box));
  const more = [...outside, ...linkLists].map((box) => box.element);
  return { root: root.element, leftOut: new Set([...furniture.keys(), ...more]), headline };
}
