// What an element's tag, role, classes and id say that it is.
import { classesOf, openingHeading, textOf, wordsOf } from './box.js';
import type { Attributes, Box, PageElement } from './box.js';

const oneOf = (words: string) => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);

const SITE_TAGS = oneOf('nav footer aside dialog');
const SITE_ROLES =
  /\b(?:navigation|banner|contentinfo|complementary|search|menu|menubar|(?:alert)?dialog)\b/;

const COMMENT = oneOf(
  'comments? commentlist disqus respond kommentare? commentaires? comentarios?',
);
const BYLINE = oneOf(
  'bylines? authors? autor auteur dateline bio meta metadata postmeta timestamp',
);
const SITE = oneOf(`
  ads? advert(?:isement|ising)?s? sponsor(?:ed|s)? promos? promotion newsletters? subscribe
  subscription signup login paywall cookies? consent gdpr modal popup share sharing sharedaddy
  social related recommended recommendations popular trending recirc outbrain taboola teasers?
  sidebar rail footer masthead nav navbar navigation menu breadcrumbs? pagination pager toolbar
  tags cta`);
/** These say nothing themselves, as in `comments-area`. */
const FILLER = oneOf(`
  the about area block box container wrap(?:per)? section list links? buttons? bar posts? articles?
  stories entry site page main top bottom left right primary secondary info form js`);
/** With one of these, a class tells what is beside the element, or what the text is about. */
const ASIDE_FROM_IT =
  /^(?:has|with|no|is|tag|category|topic|type|layout|page-template)[-_]|[-_](?:with|has|and|no|enabled|open|layout)(?:[-_]|$)|[:[]/i;

const partsOf = (name: string) =>
  name.match(/[A-Z]?[a-z]+|[A-Z]+/g)?.map((word) => word.toLowerCase()) ?? [];

export type Kind = 'site' | 'comment' | 'byline';

function kindIn(words: string[]): Kind | undefined {
  if (words.some((word) => COMMENT.test(word))) return 'comment';
  if (words.some((word) => SITE.test(word))) return 'site';
  return words.some((word) => BYLINE.test(word)) ? 'byline' : undefined;
}

/** The words of the heading that opens a section of prose. Generators make its id of them. */
function subjectOf(box: Box): string[] | undefined {
  const heading = box.prose > box.links * 3 ? openingHeading(box) : undefined;
  return heading && wordsOf(textOf(heading.element));
}

/** What the classes or the id name it as, unless they name its subject, as `social-security` may. */
export function namedKind(box: Box): Kind | undefined {
  const { name, attributes } = box.element;
  const { id = '', rel, itemprop = '' } = attributes;
  // A cell of data is named for its column.
  if (/^t[dh]$/.test(name) && !box.children.some(({ isBlock }) => isBlock)) return undefined;
  if (rel === 'author' || /^(?:author|creator|date\w+)$/.test(itemprop)) return 'byline';
  if (itemprop === 'comment') return 'comment';
  for (const label of classesOf(box.element)) {
    const words = partsOf(label);
    const kind = ASIDE_FROM_IT.test(label) ? undefined : kindIn(words);
    if (!kind) continue;
    const subject = words.every(isStock) ? undefined : subjectOf(box);
    if (!subject || !words.every((word) => subject.includes(word))) return kind;
  }
  if (!id) return undefined;
  const words = partsOf(id);
  // An id on a heading, a term or a paragraph is there to be linked to.
  const kind = /^(?:h\d|dt|p|a)$/.test(name) || !words.every(isStock) ? undefined : kindIn(words);
  const subject = kind && subjectOf(box);
  const isSection =
    subject && (name === 'section' || words.every((word) => subject.includes(word)));
  return isSection ? undefined : kind;
}

function isStock(word: string): boolean {
  return FILLER.test(word) || kindIn([word]) !== undefined;
}

/** By its tag or its role, it belongs to the site and not to the page's own text. */
export const isMarkedAsSite = ({ name, attributes }: PageElement) =>
  SITE_TAGS.test(name) ||
  SITE_ROLES.test(attributes.role ?? '') ||
  attributes['aria-hidden'] === 'true';

export const isMain = ({ name, attributes }: PageElement) =>
  name === 'main' || attributes.role === 'main';

export const isArticle = ({ name, attributes }: PageElement) =>
  name === 'article' || attributes.role === 'article' || attributes.itemprop === 'articleBody';

const APPARATUS_TAGS = oneOf('sup address time nav');
/** Classes, ARIA roles, item properties and EPUB types. */
const APPARATUS =
  /(?:^|\s)(?:doc-)?(?:toc|references|reflist|citation|bibliography|noteref|pagebreak|pagenum|colophon|copyright-page|copyrightHolder|imprint|(?:[a-z]{1,20}[-_]{1,2}){0,3}(?:credits?|byline)|mw-editsection|navbox|sr-only|off-?screen|visually-?hidden|screen-reader-text)(?:\s|$)/i;

/** Part of a book or an article, but not of what it says: note marks, credits, lists of references. */
export function isApparatus(name: string, attributes: Attributes): boolean {
  // A class on these describes the page's layout, as in `<body class="toc">`.
  if (name === 'html' || name === 'body') return false;
  const { class: classes, role, itemprop, 'epub:type': type } = attributes;
  return (
    APPARATUS_TAGS.test(name) ||
    type === 'index' ||
    [classes, role, itemprop, type].some((words) => words && APPARATUS.test(words))
  );
}

const NOT_TEXT = new Set(
  `script style template noscript noframes iframe object canvas svg math audio video select datalist
  textarea button dialog rt rp`.split(/\s+/),
);

/** Its content is not read as text. A button in a heading is the heading, as in an accordion. */
export const isNotText = (name: string, parent = '') =>
  NOT_TEXT.has(name) && !(name === 'button' && /^(?:h[1-6]|dt)$/.test(parent));

export const CODE = new Set(['code', 'kbd', 'samp', 'tt']);
