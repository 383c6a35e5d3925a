// Rejoins paragraphs that the end of a column or a page has cut.
import { CAPTION } from './headings.js';
import { endsSentence, startsInLowerCase, type Paragraph } from './paragraphs.js';

/** Footnotes, furniture, captions and table cells that may stand between a paragraph's halves. */
const MOST_INTERRUPTIONS = 300;

const lastLine = ({ lines, first }: Paragraph) => lines.at(-1) ?? first;

function isCutShort(paragraph: Paragraph): boolean {
  const { text } = lastLine(paragraph);
  return text.length >= 25 && !endsSentence(text);
}

/** Not a caption, a table cell or a formula. */
const isSentencePart = ({ text }: Paragraph) =>
  !CAPTION.test(text) && (text.length >= 25 || /^\p{L}{2}.*[.:]$/u.test(text));

/** Whether `rest` carries on `start`, with `between` other paragraphs drawn in between. */
function resumes(start: Paragraph, rest: Paragraph, between: number): boolean {
  const last = lastLine(start);
  const isNewColumn =
    rest.first.page > last.page || rest.first.baseline < last.baseline - last.size;
  const isFull = start.lines.length > 1 && last.right > start.first.right - 2 * last.size;
  return (
    between <= MOST_INTERRUPTIONS &&
    isSentencePart(rest) &&
    // A page's other paragraphs go before or after the one that crosses into it, never inside.
    rest.first.page <= start.first.page + 1 &&
    Math.abs(rest.first.size - last.size) < 0.06 * last.size &&
    (startsInLowerCase(rest.text)
      ? isNewColumn || between === 0
      : isNewColumn &&
        isFull &&
        rest.lines.length > 1 &&
        rest.first.isUniform &&
        rest.first.font === last.font)
  );
}

/** The paragraphs with their halves joined, ordered so that each page's text is contiguous. */
export function joinAcrossBreaks(paragraphs: Paragraph[], bodySize: number): Paragraph[] {
  const joined: Paragraph[] = [];
  let open: { paragraph: Paragraph; index: number } | undefined;
  paragraphs.forEach((paragraph, index) => {
    const { masked, level, first, text } = paragraph;
    const isRunningText =
      !masked && level === undefined && Math.abs(first.size - bodySize) < 0.06 * bodySize;
    if (open && isRunningText && resumes(open.paragraph, paragraph, index - open.index - 1)) {
      for (const line of paragraph.lines) open.paragraph.lines.push(line);
      open = isCutShort(paragraph) ? { ...open, index } : undefined;
      return;
    }
    joined.push(paragraph);
    const isAside = !isRunningText || text.length < 60 || !isSentencePart(paragraph);
    if (level !== undefined) open = undefined;
    else if (!isAside || (isRunningText && !open))
      open = isCutShort(paragraph) ? { paragraph, index } : undefined;
  });
  const place = (paragraph: Paragraph) => paragraph.first.page + lastLine(paragraph).page;
  return joined.sort((a, b) => place(a) - place(b));
}
