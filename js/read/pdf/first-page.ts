// Masks what a paper's first page says about its authors and its publication.
import type { Body } from './headings.js';
import type { Paragraph } from './paragraphs.js';
import { countEastAsian } from './scripts.js';

const ABSTRACT =
  /^(?:\d\.? )?(?:abstract|summary|r[ée]sum[ée]|zusammenfassung|kurzfassung|resumen|resumo|riassunto|sommario|samenvatting|аннотация)(?!\p{L})|^[[【]?(?:摘 ?要|要 ?旨|概 ?要|あらまし|초 ?록|요 ?약)/iu;
const KEYWORDS =
  /^(?:author |additional )?(?:key ?words|index terms|mots[- ]cl|schl[aü]|palabras|palavras|parole|trefw|ключевые|[[【]?(?:关键|關鍵|キーワード|주제어|핵심어|키워드))/i;
const AFFILIATION = /\w@\w|universi|institut|department|laborato|college|school of|университет/i;
const NOTICE =
  /©|copyright|\bis[bs]n\b|\bdoi\b|arxiv|licen[sc]e|permission to|proceedings of|corresponding author|\b(?:received|accepted|published)\b.{0,20}\d/i;
/** Labels of publishers' blocks: how to cite the paper, and its place in their classification. */
const PUBLISHER_BLOCK =
  /^(?:acm reference format|(?:pvldb )?reference format|ccs concepts|categories and subject descriptors|general terms|(?:to|how to|please) cite this \w+|citation:)/i;

/** Sentences, as against names and addresses, whose words are mostly capitalised. */
function isProse({ text }: Paragraph): boolean {
  if (countEastAsian(text) >= 30) return /[。．.]/.test(text);
  const words = text.split(' ');
  return (
    words.length >= 20 &&
    words.filter((word) => /^\p{Ll}+[,.]?$/u.test(word)).length > 0.4 * words.length
  );
}

/** Paragraphs above the first prose that a byline takes, at most, where no abstract marks its end. */
const LONGEST_BYLINE = 30;

/** The paragraphs that start with `label`, and those that follow it where it stands alone. */
function labelled(page: Paragraph[], label: RegExp): Paragraph[] {
  const isBareLabel = (text = '') =>
    label.test(text) && text.length < 40 && !/: \S|[,;]/.test(text);
  return page.filter(({ text }, index) => label.test(text) || isBareLabel(page[index - 1]?.text));
}

const topOf = ({ first }: Paragraph) => first.baseline;

/** What stands around the title, above the abstract. `undefined` if the page is not a paper's. */
function bylineOf(page: Paragraph[], title: Paragraph): Paragraph[] | undefined {
  const opening = page
    .filter((each) => !each.masked && topOf(each) > topOf(title))
    .sort((a, b) => topOf(a) - topOf(b))
    .find((each) => ABSTRACT.test(each.text) || isProse(each));
  if (!opening) return undefined;
  const head = page.filter(
    (each) => each !== title && topOf(each) < topOf(opening) - opening.first.size,
  );
  const hasAffiliation =
    head.length <= LONGEST_BYLINE && head.some(({ text }) => AFFILIATION.test(text));
  if (!ABSTRACT.test(opening.text) && !hasAffiliation) return undefined;
  // The other column may start higher than the abstract does.
  const isBodyText = ({ text, first }: Paragraph) =>
    /^(?:\d\.? )?introduction$/i.test(text) ||
    (/\p{Ll}\.$|。$/u.test(text) && first.left > opening.first.right);
  return head.filter((each) => !isBodyText(each) && !isProse(each));
}

function isSmallPrint(paragraph: Paragraph, body: Body, isPaper: boolean): boolean {
  const { text, first } = paragraph;
  if (first.size > 0.95 * body.size) return false;
  if (!isPaper) return NOTICE.test(text) && text.length < 200;
  const isFootnote = first.depth > 0.75 && first.size < 0.9 * body.size;
  const isNotice = NOTICE.test(text) || AFFILIATION.test(text);
  return isFootnote || (isNotice && (first.depth > 0.6 || !isProse(paragraph)));
}

export function maskFirstPage(page: Paragraph[], title: Paragraph | undefined, body: Body): void {
  const byline = title && bylineOf(page, title);
  const smallPrint = page.filter((each) => isSmallPrint(each, body, byline !== undefined));
  const kept = new Set([title, ...labelled(page, ABSTRACT), ...labelled(page, KEYWORDS)]);
  for (const paragraph of [byline ?? [], smallPrint, labelled(page, PUBLISHER_BLOCK)].flat()) {
    paragraph.masked ||= !kept.has(paragraph);
  }
}
