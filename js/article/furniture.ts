// Finds what surrounds and interrupts an article. Each kind needs evidence of its own.
import { boxesIn, isHeading, isLink, pathOf, textOf, type Box } from './box.js';
import { CODE, isArticle, isMain, isMarkedAsSite, namedKind, type Kind } from './names.js';

/** Amounts are in letters. */
const SHORTEST_ARTICLE = 140;
const LONGEST_BYLINE = 160;
const LONGEST_BIOGRAPHY = 800;
const LONGEST_TEASER = 400;
const SHORTEST_TITLE = 25;

/** "By Ada Lovelace", "Posted on 3 May by ada", and the like in other languages. */
const BYLINE =
  /(?:^|[|•·]\s)(?:(?:[Bb]y:?|BY|[Vv]on|[Pp]ar|[Pp]or|[Dd]oor|[Dd]i|Authors?:|Autor:|Auteur ?:|Автор:)\s+\p{Lu}[\p{L}.'’-]*\s+(?:\p{Ll}{2,3}\s+)?\p{Lu}|(?:Posted|Written|Published|Submitted|Reporting|Edited)\b.{0,40}\b[Bb]y\s)/su;

/** A short line that credits the text. A sentence that starts "By New Year" ends as one. */
function isByline({ element, isBlock, text }: Box, author?: string): boolean {
  if (!isBlock || text > LONGEST_BYLINE || /^(?:h1|li|td|th|d[dt])$/.test(element.name))
    return false;
  const line = textOf(element).trim().replace(/\s+/g, ' ');
  return line === author || (BYLINE.test(line) && !/\s\p{Ll}+[.!?:]$/u.test(line));
}

/** A card for another page: a line that links there, and a few more. */
function isTeaser(box: Box): boolean {
  if (!box.isBlock || box.text > LONGEST_TEASER || box.prose === 0) return false;
  let first: Box | undefined = box;
  while (first && !isLink(first.element) && first.element.name !== 'h1') {
    first = first.children.find(({ text }) => text > 0);
  }
  const href = first?.element.attributes.href;
  if (!first || !href || href.startsWith('#')) return false;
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

/** A word in a sentence stays, whatever it is called. Only a name may go from a short line. */
function isInSentence(box: Box, kind?: Kind): boolean {
  const paragraph = pathOf(box).findLast((each) => each.paragraph)?.paragraph;
  if (!paragraph) return false;
  return paragraph.isProse || (kind !== 'byline' && box.text < paragraph.text / 2);
}

/** The innermost wrapper of nearly all the prose of `box`. */
function bodyOf(box: Box): Box {
  const inner = box.children.find(({ prose }) => prose > box.prose * 0.9);
  return inner && inner.element.name !== 'p' ? bodyOf(inner) : box;
}

/** Replies are a page's text where nothing else is, or where the opening post is set just as they are. */
function isThread(page: Box, comments: Set<Box>): boolean {
  const others = boxesIn(page, (box) => comments.has(box)).filter((box) => !comments.has(box));
  const commentProse = [...comments].reduce((sum, { prose }) => sum + prose, 0);
  const rest = page.prose - commentProse;
  if (rest < SHORTEST_ARTICLE) return commentProse > rest;
  const replies = [...comments].flatMap((box) => boxesIn(box)).filter(({ prose }) => prose > 0);
  const shape = ({ element }: Box) => `${element.name}.${element.attributes.class}`;
  const shapes = new Set(
    replies
      .map(bodyOf)
      .filter(({ element }) => element.attributes.class)
      .map(shape),
  );
  return others.some(
    (box) =>
      /DiscussionForumPosting|QAPage/.test(box.element.attributes.itemtype ?? '') ||
      (box.prose > rest / 2 && bodyOf(box) === box && shapes.has(shape(box))),
  );
}

const isCode = ({ element: { name } }: Box) => name === 'pre' || CODE.has(name);

/** The outermost boxes of `page` that are furniture. `headline` and what holds `main` never are. */
export function furnitureOf(page: Box, headline?: Box, author?: string): Box[] {
  const all = boxesIn(page, isCode);
  const kinds = new Map(all.map((box) => [box, box.text > 0 ? namedKind(box) : undefined]));
  const mains = all.filter(
    ({ element, prose }) =>
      prose > 0 && (isMain(element) || element.attributes.itemprop === 'articleBody'),
  );
  const aroundMain = new Set([page, ...mains.flatMap(pathOf)]);
  const aroundHeadline = new Set(pathOf(headline));
  const isComment = (box: Box) =>
    kinds.get(box) === 'comment' && !aroundMain.has(box) && !aroundHeadline.has(box);
  const comments = new Set(boxesIn(page, isComment).filter(isComment));
  const hasReplies = comments.size > 0 && isThread(page, comments);
  const prose = hasReplies
    ? page.prose
    : [...comments].reduce((rest, box) => rest - box.prose, page.prose);

  // On a page of little else, the cards are the text.
  const teasers = boxesIn(page, isTeaser).filter((box) => isTeaser(box) && !isListed(box));
  const isIndex = teasers.reduce((rest, box) => rest - box.prose, prose) < LONGEST_TEASER / 2;
  const cards = new Set(isIndex ? [] : teasers);

  function isFurniture(box: Box): boolean {
    const { element, parent } = box;
    if (!parent || aroundMain.has(box) || box.text === 0) return false;
    if (aroundHeadline.has(box)) return false;
    const kind = kinds.get(box);
    if (kind && isInSentence(box, kind)) return false;
    if (kind === 'comment') return !hasReplies;
    if (box.prose > prose / 2) {
      // A layout's wrapper may be named for what stands beside the article.
      const isPlain =
        isMarkedAsSite(element) ||
        /^(?:sidebar|footer)$/.test(element.attributes.class ?? element.attributes.id ?? '');
      if (!isPlain || prose - box.prose < SHORTEST_ARTICLE) return false;
    }
    if (kind === 'site') return true;
    if (kind === 'byline')
      return box.text <= LONGEST_BIOGRAPHY && !(isHeading(element) && box.text > LONGEST_BYLINE);
    if (isMarkedAsSite(element)) return !isNote(box);
    if (element.name === 'form') return box.prose < LONGEST_TEASER;
    return isByline(box, author) || cards.has(box);
  }
  const found = new Set<Box>();
  boxesIn(page, (box) => (isFurniture(box) ? Boolean(found.add(box)) : isCode(box)));
  return [...found];
}

/** Documentation sets its tips and footnotes in `aside`, among the paragraphs. */
function isNote({ element, parent, prose, text, links }: Box): boolean {
  if (element.name !== 'aside' || prose < text / 2 || links > text / 5) return false;
  return parent?.hasParagraphs ?? false;
}

/**
 * The outermost boxes of an article that hold little but links, if it is mostly prose itself.
 * A list or a table among the paragraphs is the author's own, unless it is the table of contents.
 */
export function linkListsOf(article: Box): Box[] {
  if (article.prose < article.links) return [];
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
  return boxesIn(article, (box) => isLinkList(box) || isOwn(box)).filter(isLinkList);
}
