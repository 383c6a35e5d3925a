// Decides which of the gaps in a line are spaces between words.
import type { Glyph, Run } from './run.js';
import { endsUnspaced, startsUnspaced } from './scripts.js';
import { split } from './split.js';

// Distances in ems.
/** Between two runs, or on top of the usual gap between spaced-out letters. */
const WORD_GAP = 0.15;
/** Letters further apart than this are spaced out; past the second they are a row of a table. */
const TRACKING = [0.06, 1.2] as const;
/** Justified Chinese and Japanese open gaps of up to this much. */
const UNSPACED_GAP = 0.75;

const FEWEST_LETTERS = 4;
const isLetter = ({ text }: Glyph) => /^\p{L}/u.test(text);

/** Not a formula, a row of labels such as "A B C D", or Korean words of one syllable. */
function readsAsWords(glyphs: Glyph[]): boolean {
  const letters = glyphs.filter(isLetter).map(({ text }) => text);
  const isAlphabet = letters.every(
    (letter, index) =>
      index === 0 || letter.charCodeAt(0) - 1 === letters[index - 1]?.charCodeAt(0),
  );
  return (
    letters.length >= Math.max(FEWEST_LETTERS, 0.7 * glyphs.length) &&
    new Set(letters).size > 2 &&
    !isAlphabet &&
    !glyphs.every(
      ({ text, followsSpace }, index) => /\p{sc=Hang}/u.test(text) && (followsSpace || !index),
    )
  );
}

/** Closes the gaps within words, if `glyphs` are spaced out. */
function closeUp(glyphs: Glyph[], size: number): boolean {
  const spaces = glyphs.reduce((sum, { isSpaced }) => sum + Number(isSpaced), 0);
  if (spaces <= glyphs.length / 3) return false;
  const rest = glyphs.slice(1);
  const gaps = rest.map(({ left }, index) => (left - (glyphs[index] as Glyph).right) / size);
  const sorted = gaps.toSorted((a, b) => a - b);
  const [narrow = 0, usual = 0] = [sorted[gaps.length >> 2], sorted[(gaps.length - 1) >> 1]];
  if (narrow < TRACKING[0] || usual > TRACKING[1] || !readsAsWords(glyphs)) return false;
  // Where the author typed a space after each letter, only a wider gap parts words.
  const isTyped = rest.filter(({ followsSpace }) => followsSpace).length > rest.length / 2;
  rest.forEach((glyph, index) => {
    glyph.isSpaced &&= (gaps[index] ?? 0) > usual + WORD_GAP || (glyph.followsSpace && !isTyped);
  });
  return true;
}

/** Closes up a spaced-out word in a line of normal ones. */
function closeUpWords({ glyphs, text, size }: Run): void {
  if (!/(?:^| )\S \S \S \S(?: |$)/.test(text)) return;
  const words = split(glyphs, (_, glyph) => glyph.isSpaced);
  const isLetterLike = (word: Glyph[]) => word.filter(isLetter).length === 1 && word.length <= 2;
  for (const stretch of split(words, (a, b) => !isLetterLike(a) || !isLetterLike(b)))
    closeUp(stretch.flat(), size);
}

/** Sets `isSpaced` throughout a line. Returns whether its letters are spaced out. */
export function settleSpaces(runs: Run[], size: number): boolean {
  runs.forEach(({ glyphs: [first], left }, index) => {
    if (first) first.isSpaced = left - (runs[index - 1]?.right ?? Infinity) > WORD_GAP * size;
  });
  const glyphs = runs.length === 1 ? (runs[0] as Run).glyphs : runs.flatMap((run) => run.glyphs);
  const mayBeFormula = glyphs.length < 16 && runs.some(({ font }) => font !== runs[0]?.font);
  const isSpacedOut = !mayBeFormula && closeUp(glyphs, size);
  if (!isSpacedOut) runs.forEach(closeUpWords);
  glyphs.forEach((glyph, index) => {
    const before = glyphs[index - 1];
    if (!before || !glyph.isSpaced || glyph.followsSpace) return;
    const isUnspaced = endsUnspaced(before.text) || startsUnspaced(glyph.text);
    if (isUnspaced && glyph.left - before.right < UNSPACED_GAP * size) glyph.isSpaced = false;
  });
  return isSpacedOut;
}
