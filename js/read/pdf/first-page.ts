// Masks what a paper's first page says about its authors and its publication.
import type { Body } from './headings.js';
import type { Paragraph } from './paragraphs.js';

const ABSTRACT =
  /^(?:\d\.? )?(?:abstract|summary|r[ée]sum[ée]|zusammenfassung|kurzfassung|resumen|resumo|riassunto|sommario|samenvatting|аннотация)(?!\p{L})|^a b s t r a c t/iu;
const KEYWORDS =
  /^(?:author |additional )?(?:key ?words|index terms|mots[- ]cl|schl[aü]|palabras|palavras|parole|trefw|ключевые)/i;
const AFFILIATION = /\w@\w|universi|institut|department|laborato|college|school of|университет/i;
const NOTICE =
  /©|copyright|\bis[bs]n\b|\bdoi\b|arxiv|licen[sc]e|permission to|proceedings of|corresponding author|\b(?:received|accepted|published)\b.{0,20}\d/i;
/** Labels of publishers' blocks: how to cite the paper, and its place in their classification. */
const PUBLISHER_BLOCK =
  /^(?:acm reference format|(?:pvldb )?reference format|ccs concepts|categories and subject descriptors|general terms|(?:to|how to|please) cite this \w+|citation(?=:))\W*/i;

/** Sentences, as against names and addresses, whose words are mostly capitalised. */
function isProse({ text }: Paragraph): boolean {
  const words = text.split(' ');
  return (
    words.length >= 20 &&
    words.filter((word) => /^\p{Ll}+[,.]?$/u.test(word)).length > 0.4 * words.length
  );
}

function maskByline(page: Paragraph[], title: Paragraph): boolean {
  const topOf = (paragraph?: Paragraph) => paragraph?.first.baseline ?? Infinity;
  const below = page
    .filter((each) => topOf(each) > topOf(title))
    .sort((a, b) => topOf(a) - topOf(b));
  const opening = below.find((each) => !each.masked && (ABSTRACT.test(each.text) || isProse(each)));
  if (!opening) return false;
  const head = page.filter(
    (each) => each !== title && topOf(each) < topOf(opening) - opening.first.size,
  );
  const isPaper =
    ABSTRACT.test(opening.text) ||
    head.some(({ text }) => AFFILIATION.test(text) && /@|,/.test(text));
  if (!isPaper) return false;
  for (const paragraph of head) {
    const isLabel =
      KEYWORDS.test(paragraph.text) || /^(?:\d\.? )?introduction$/i.test(paragraph.text);
    // The other column may start higher than the abstract does.
    const isSentence =
      /\p{Ll}\.$/u.test(paragraph.text) && paragraph.first.left > opening.first.right;
    paragraph.masked ||= !isLabel && !isSentence && !isProse(paragraph);
  }
  return true;
}

export function maskFirstPage(page: Paragraph[], title: Paragraph | undefined, body: Body): void {
  const isPaper = title !== undefined && maskByline(page, title);
  page.forEach((paragraph, index) => {
    const { text, first } = paragraph;
    const label = PUBLISHER_BLOCK.exec(text)?.[0];
    const next = page[index + 1];
    if (label === text && next) next.masked = true;
    if (label) paragraph.masked = true;
    const isKept =
      ABSTRACT.test(text) ||
      [paragraph, page[index - 1]].some(
        (each) => each && KEYWORDS.test(each.text) && (each === paragraph || each.text.length < 40),
      );
    if (isKept || first.size > 0.95 * body.size) return;
    const isFootnote = first.depth > 0.75 && first.size < 0.9 * body.size;
    const isNotice =
      (NOTICE.test(text) || AFFILIATION.test(text)) && (first.depth > 0.6 || !isProse(paragraph));
    paragraph.masked ||= isPaper ? isFootnote || isNotice : NOTICE.test(text) && text.length < 200;
  });
}
