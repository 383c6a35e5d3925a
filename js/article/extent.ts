// Finds how far an article reaches: its densest part first, and then what goes on from there.
import { areAlike, boxesIn, pathOf, type Box } from './box.js';
import { isArticle, isMain } from './names.js';

/** Prose speaks for a box. Links and furniture speak against it; labels, lists and tables hardly. */
const worth = ({ text, prose, links, leftOut }: Box) =>
  prose + (text - prose - links) / 5 - links - leftOut / 2;

const isMarked = ({ element }: Box) => isMain(element) || element.name === 'article';

/** The box that holds the body of the text. The page's own marks win over the measure. */
function bodyOf(page: Box, aroundHeadline: Set<Box>): Box {
  const blocks = boxesIn(page).filter(({ isBlock }) => isBlock);
  const best = blocks.reduce((most, box) => (worth(box) > worth(most) ? box : most), page);
  if (best.prose === 0 || best.prose < page.links / 20) {
    return blocks.find(({ element, text }) => isMain(element) && text > 0) ?? page;
  }
  const holdsMost = (box: Box) => box.prose > best.prose * (aroundHeadline.has(box) ? 0.25 : 0.5);
  const inner = boxesIn(best, (box) => !holdsMost(box)).findLast(
    (box) => isMarked(box) && holdsMost(box),
  );
  return inner ?? pathOf(best).find(isMarked) ?? best;
}

/** Letters of links that make a menu, which parts an article from the text beyond it. */
const SHORTEST_MENU = 60;

const isMenu = ({ links, prose }: Box) => links > SHORTEST_MENU && links > prose;
const isPlain = ({ text, links }: Box) => text > 0 && links < text / 10;
const isListOrHeading = ({ element }: Box) => /^(?:[uod]l|table|h\d)$/.test(element.name);

/** The parts beside `body` that are more paragraphs, sections or posts of its kind. */
function kinOf(body: Box, aroundHeadline: Set<Box>): Set<Box> {
  // Wrappers that add no prose do not end the search.
  const box = pathOf(body).findLast(({ prose }) => prose === body.prose) ?? body;
  const isWhole = isMain(body.element) || (isArticle(body.element) && aroundHeadline.has(body));
  const isKin = ({ element, prose, links }: Box) => {
    if (/^(?:p|pre|blockquote|section)$/.test(element.name))
      return prose > links * (isWhole ? 20 : 1);
    // A class that they share says more than a tag alone.
    const allowance = element.attributes.class ? 4 : 1;
    return !isWhole && areAlike(element, box.element) && prose > links / allowance;
  };
  return new Set(isMain(body.element) ? [] : box.parent?.children.filter(isKin));
}

/** The article's `parts`, the `root` around them, and what else that holds. */
export function extentOf(page: Box, headline?: Box): { root: Box; parts: Box[]; outside: Box[] } {
  const aroundHeadline = new Set(pathOf(headline));
  const body = bodyOf(page, aroundHeadline);
  const aroundBody = new Set(pathOf(body));
  const isOpened = (box: Box) =>
    box !== body && box !== headline && (aroundBody.has(box) || aroundHeadline.has(box));
  const partsOf = (box: Box) =>
    boxesIn(box, (part) => !isOpened(part)).filter((part) => !isOpened(part));
  const parts = partsOf(page);
  const [at, top] = [parts.indexOf(body), headline ? parts.indexOf(headline) : -1];

  const kept = new Set([body, ...kinOf(body, aroundHeadline)]);
  if (headline && top >= 0 && top < at) {
    const isLead = (box: Box) => box.prose > box.text / 2 || (isPlain(box) && isListOrHeading(box));
    for (const box of [headline, ...parts.slice(top + 1, at).filter(isLead)]) kept.add(box);
  }
  // Where the page marks no end to it, the text goes on up to the first menu.
  const before = headline && top <= at ? [] : parts.slice(0, at).reverse();
  for (const run of isMarked(body) ? [] : [before, parts.slice(at + 1)]) {
    const end = run.findIndex(isMenu);
    for (const box of run.slice(0, end < 0 ? undefined : end).filter(isPlain)) kept.add(box);
  }

  const holdsOwnProse = (box: Box) =>
    box.prose > box.children.reduce((sum, { prose }) => sum + prose, 0);
  const holders = new Set([...kept].map((box) => pathOf(box).find((each) => aroundBody.has(each))));
  if (!isMarked(body) && body.parent && holdsOwnProse(body.parent)) holders.add(body.parent);
  const root = pathOf(body).findLast((box) => holders.has(box)) ?? body;
  return { root, outside: partsOf(root).filter((box) => !kept.has(box)), parts: [...kept] };
}
