// Rejoins paragraphs that the end of a column or a page has cut.
import { CAPTION } from './headings.js';
import { isSameSize, type Paragraph } from './paragraphs.js';
import { breadthOf, startsEastAsian } from './scripts.js';
import { endsSentence, startsInLowerCase } from './sentences.js';

/** Footnotes, furniture, captions and table cells that may stand between a paragraph's halves. */
const MOST_INTERRUPTIONS = 300;

const lastLine = ({ lines, first }: Paragraph) => lines.at(-1) ?? first;

function isCutShort(paragraph: Paragraph): boolean {
  const { text } = lastLine(paragraph);
  return breadthOf(text) >= 25 && !endsSentence(text);
}

/** Not a caption, a table cell or a formula. */
const isSentencePart = ({ text }: Paragraph) =>
  !CAPTION.test(text) && (breadthOf(text) >= 25 || /^\p{L}{2}.*[.:。．]$/u.test(text));

/** Whether `rest` carries on `start`, with `between` other paragraphs drawn in between. */
function resumes(start: Paragraph, rest: Paragraph, between: number): boolean {
  const [last, next] = [lastLine(start), rest.first];
  // A page's other paragraphs go before or after the one that crosses into it, never inside.
  if (next.page > start.first.page + 1) return false;
  if (between > MOST_INTERRUPTIONS || !isSentencePart(rest)) return false;
  const isNewColumn = next.page > last.page || next.baseline < last.baseline - last.size;
  if (startsInLowerCase(rest.text)) return isNewColumn || between === 0;
  // A capital may start a name, but then the line before it must have been full.
  const slack = startsEastAsian(rest.text) ? 6 : 2;
  const isFull = start.lines.length > 1 && last.right > start.first.right - slack * last.size;
  if (startsEastAsian(rest.text)) return isNewColumn && (isFull || start.lines.length === 1);
  return (
    isNewColumn && isFull && rest.lines.length > 1 && next.isUniform && next.font === last.font
  );
}

/** The paragraphs with their halves joined, ordered so that each page's text is contiguous. */
export function joinAcrossBreaks(paragraphs: Paragraph[], bodySize: number): Paragraph[] {
  const joined: Paragraph[] = [];
  let open: { paragraph: Paragraph; index: number } | undefined;
  for (const [index, paragraph] of paragraphs.entries()) {
    const { masked, level, first, text } = paragraph;
    const isRunningText = !masked && level === undefined && isSameSize(first.size, bodySize);
    if (open && isRunningText && resumes(open.paragraph, paragraph, index - open.index - 1)) {
      for (const line of paragraph.lines) open.paragraph.lines.push(line);
      open = isCutShort(paragraph) ? { ...open, index } : undefined;
      continue;
    }
    joined.push(paragraph);
    if (level !== undefined) open = undefined;
    const interrupts = open && (breadthOf(text) < 60 || !isSentencePart(paragraph));
    if (isRunningText && !interrupts)
      open = isCutShort(paragraph) ? { paragraph, index } : undefined;
  }
  const place = (paragraph: Paragraph) => paragraph.first.page + lastLine(paragraph).page;
  return joined.sort((a, b) => place(a) - place(b));
}
