import { LONGEST_TITLE } from '../title.js';
import type { Line } from './lines.js';
import type { Paragraph } from './paragraphs.js';
import { breadthOf, countEastAsian } from './scripts.js';
import { startsInLowerCase } from './sentences.js';

/** The type that sets most of a document. */
export type Body = Pick<Line, 'font' | 'size'>;

const NUMBERING = /^(?:\d{1,2}|[A-Z](?=\.)|[IVX]{1,4}(?=\.))((?:\.\d{1,2})*)\.? +[\p{Lu}\p{Lo}]/u;
export const CAPTION =
  /^(?:fig|tab|abb|algorithm|listing|рис|таб)\p{L}*\.? ?\d|^(?:[图圖図表표]|그림) ?\d/iu;

/** "Definition 3", "Example 2.1". */
const NUMBERED_ITEM = /^\p{Lu}\p{Ll}+ \d/u;

const lettersOf = (text: string) => text.replace(/\P{L}+/gu, '').toLowerCase();

/** Short, and made of words: not a formula, nor a row of figures. */
function isLabel({ text, lines, masked }: Paragraph): boolean {
  if (masked || lines.length > 4 || text.length > LONGEST_TITLE) return false;
  const hasWord = /\p{L}{3}/u.test(text) || countEastAsian(text) > 1;
  return hasWord && lettersOf(text).length > text.replace(/^[\d. ]+/, '').length / 2;
}

/** The title that the file states, if the first page shows it. Otherwise, that page's largest type. */
export function titleOf(firstPage: Paragraph[], body: Body, stated: string): Paragraph | undefined {
  const labels = firstPage.filter(isLabel).sort((a, b) => b.first.size - a.first.size);
  const large = labels.filter(({ first }) => first.size > 1.1 * body.size);
  const wanted = lettersOf(stated);
  // A journal's name or "Article" may be set larger than the title, but is shorter.
  const fullest = large.find(
    ({ text, first }) =>
      (text.split(' ').length > 2 || countEastAsian(text) > 5) &&
      first.size > 0.9 * (large[0]?.first.size ?? 0),
  );
  return labels.find(({ text }) => lettersOf(text) === wanted) ?? fullest ?? large[0];
}

function levelOf(
  paragraph: Paragraph,
  next: Paragraph | undefined,
  body: Body,
): number | undefined {
  const { text, first, lines } = paragraph;
  if (!isLabel(paragraph) || startsInLowerCase(text) || CAPTION.test(text)) return undefined;
  // A label in large type, followed by its list: "Keywords: a, b, c".
  if (/: [^,]+,[^,]+,/.test(text)) return undefined;
  const numbering = NUMBERING.exec(text)?.[1]?.split('.').length;
  if (first.size > 1.1 * body.size) return numbering ?? (first.size > 1.2 * body.size ? 1 : 2);
  if (NUMBERED_ITEM.test(text)) return undefined;
  const standsOut = lines.every(({ font, isUniform }) => isUniform && font !== body.font);
  const isCapitals = text === text.toUpperCase() && countEastAsian(text) === 0;
  // Table cells are short and bold too, but no prose follows them.
  const opensProse =
    next !== undefined && breadthOf(next.text) > 80 && next.first.baseline > first.baseline;
  if (lines.length > 2 || /[.,;。，、；]$/.test(text) || !(standsOut || isCapitals))
    return undefined;
  if (first.size < (isCapitals ? 0.75 : 0.95) * body.size) return undefined;
  if (numbering) return numbering;
  return opensProse ? 3 - Number(isCapitals) : undefined;
}

export function markHeadings(paragraphs: Paragraph[], body: Body): void {
  paragraphs.forEach((paragraph, index) => {
    paragraph.level ??= levelOf(paragraph, paragraphs[index + 1], body);
  });
}
