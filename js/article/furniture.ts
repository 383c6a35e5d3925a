// Finds what surrounds and interrupts an article. Each kind needs evidence of its own.
import { boxesIn, isHeading, isLink, pathOf, SHORTEST_ARTICLE, textOf, type Box } from './box.js';
import { teasersOf } from './links.js';
import { CODE, isArticle, isMain, isMarkedAsSite, namedKind, type Kind } from './names.js';
import { isThread } from './thread.js';

/** Amounts are in letters. */
const LONGEST_BYLINE = 160;
const LONGEST_BIOGRAPHY = 800;
/** Some frameworks put the whole page in a form. */
const LONGEST_FORM = 400;

/** "By Ada Lovelace", "Posted on 3 May by ada", and the like in other languages. */
const BYLINE =
  /(?:^|[|•·]\s)(?:(?:[Bb]y:?|BY|[Vv]on|[Pp]ar|[Pp]or|[Dd]oor|[Dd]i|Authors?:|Autor:|Auteur ?:|Автор:)\s+\p{Lu}[\p{L}.'’-]*\s+(?:\p{Ll}{2,3}\s+)?\p{Lu}|(?:Posted|Written|Published|Submitted|Reporting|Edited)\b.{0,40}\b[Bb]y\s)/su;

/** A short line that credits the text. A sentence may start with "By New Year" too. */
function isByline({ element, isBlock, text }: Box, author?: string): boolean {
  if (!isBlock || text > LONGEST_BYLINE || /^(?:h[12]|li|td|th|d[dt])$/.test(element.name))
    return false;
  const line = textOf(element).trim().replace(/\s+/g, ' ');
  // "Von Neumann Machines" may head a section.
  if (isHeading(element) && !/^by\b/i.test(line)) return line === author;
  const isSentence = /[.!?:]["”]?$/.test(line) && /\s\p{Ll}{4}/u.test(line);
  return line === author || (BYLINE.test(line) && !isSentence);
}

/** A word in a sentence stays, whatever it is called. Only a name may go from a short line. */
function isInSentence(box: Box, kind?: Kind): boolean {
  const paragraph = pathOf(box).findLast((each) => each.paragraph)?.paragraph;
  if (!paragraph) return false;
  return paragraph.isProse || (kind !== 'byline' && box.text < paragraph.text / 2);
}

const isCode = ({ element: { name } }: Box) => name === 'pre' || CODE.has(name);

/** The outermost boxes of `page` that are furniture. `headline` and what holds `main` never are. */
export function furnitureOf(page: Box, headline?: Box, author?: string): Box[] {
  const all = boxesIn(page, isCode);
  const kinds = new Map<Box, Kind>();
  for (const box of all) {
    const kind = box.text > 0 && namedKind(box);
    if (kind) kinds.set(box, kind);
  }
  const mains = all.filter(
    ({ element, prose }) =>
      prose > 0 && (isMain(element) || element.attributes.itemprop === 'articleBody'),
  );
  const aroundMain = new Set([page]);
  for (const main of mains) for (const box of pathOf(main)) aroundMain.add(box);
  const aroundHeadline = new Set(pathOf(headline));
  const isComment = (box: Box) =>
    kinds.get(box) === 'comment' && !aroundMain.has(box) && !aroundHeadline.has(box);
  const comments = new Set(boxesIn(page, isComment).filter(isComment));
  const hasReplies = comments.size > 0 && isThread(page, comments);
  const prose = hasReplies
    ? page.prose
    : [...comments].reduce((rest, box) => rest - box.prose, page.prose);

  const cards = teasersOf(page, prose);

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
    if (kind === 'site') return isMarkedAsSite(element) || !isPlainProse(box);
    const isBrief =
      box.text <= LONGEST_BIOGRAPHY && box.prose < Math.max(prose / 4, LONGEST_BYLINE);
    if (kind === 'byline' && isBrief) return true;
    if (isMarkedAsSite(element)) return !isNote(box);
    if (element.name === 'form') return box.prose < LONGEST_FORM;
    return isByline(box, author) || cards.has(box);
  }
  const found = boxesIn(page, (box) => isFurniture(box) || isCode(box)).filter(isFurniture);
  // Whatever they are called, the only words of a page are its text.
  return found.reduce((sum, { text }) => sum + text, 0) < page.text ? found : [];
}

/** In the page's own article, a name alone is too little against prose that asks for no click. */
function isPlainProse(box: Box): boolean {
  const asks = ({ element }: Box) => isLink(element) || /^(?:form|input|img)$/.test(element.name);
  const isOwn = ({ element }: Box) => isMain(element) || isArticle(element);
  return box.prose > box.text / 2 && pathOf(box.parent).some(isOwn) && !boxesIn(box).some(asks);
}

/** Documentation sets its tips and footnotes in `aside`, among the paragraphs. */
function isNote({ element, parent, prose, text, links }: Box): boolean {
  if (/footnote|endnote/.test(`${element.attributes.class} ${element.attributes.role}`))
    return true;
  if (element.name !== 'aside' || prose < text / 2 || links > text / 5) return false;
  return parent?.hasParagraphs ?? false;
}
