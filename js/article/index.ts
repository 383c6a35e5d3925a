// What a page's article is, for the HTML reader and the embed alike.
import { boxesIn, isHeading, measure, pathOf, type Box, type PageElement } from './box.js';
import { extentOf } from './extent.js';
import { furnitureOf } from './furniture.js';
import { headlineOf, type Headline, type Metadata } from './headline.js';
import { linkListsOf } from './links.js';
import { isArticle } from './names.js';

export interface Article {
  root: PageElement;
  /** What `root` holds besides the article. */
  leftOut: Set<PageElement>;
  headline?: Headline;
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
  const { root, parts, outside } = extentOf(page, heading);
  const aroundHeadline = new Set(pathOf(heading));
  const linkLists = linkListsOf(parts).filter((box) => !aroundHeadline.has(box));
  const more = [...outside, ...linkLists].map((box) => box.element);
  return { root: root.element, leftOut: new Set([...furniture.keys(), ...more]), headline };
}
