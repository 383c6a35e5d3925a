import type { Phrase } from '../phrase.js';

export const CLOUD_WIDTH = 360;
export const CLOUD_FONT = "Charter, 'Iowan Old Style', Georgia, 'Liberation Serif', serif";

const [SMALLEST, LARGEST] = [13, 34];
const GAP = 14;
/** Rows stay high enough for a finger. */
const LOWEST_ROW = 26;

export interface Word {
  phrase: Phrase;
  size: number;
  width: number;
  /** The middle of the baseline. */
  x: number;
  y: number;
}

function measured(phrases: Phrase[]): Word[] {
  const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  // eslint-disable-next-line tscompat/tscompat -- older Safari only reads the weight back wrongly
  ruler.font = `600 100px ${CLOUD_FONT}`;
  const scores = phrases.map(({ score }) => score);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  return phrases.map((phrase) => {
    const weight = high > low ? (phrase.score - low) / (high - low) : 0.5;
    const widthPerSize = ruler.measureText(phrase.text).width / 100;
    // Squared, so that a few phrases stand out and the others can share rows.
    const wanted = SMALLEST + (LARGEST - SMALLEST) * weight ** 2;
    const size = Math.min(wanted, (CLOUD_WIDTH - 2 * GAP) / widthPerSize);
    return { phrase, size, width: size * widthPerSize, x: 0, y: 0 };
  });
}

const widthOf = (row: Word[]) => row.reduce((sum, { width }) => sum + width + GAP, -GAP);

/** Packs phrases into centred rows: the largest in the middle, the rest outwards by turns. */
export function layOutCloud(phrases: Phrase[]): { words: Word[]; height: number } {
  const rows: Word[][] = [];
  for (const word of measured(phrases).sort((a, b) => b.size - a.size)) {
    // Outer rows are narrower, which rounds the outline.
    const room = (index: number) => (CLOUD_WIDTH - GAP) * Math.max(0.8, 1 - index * 0.02);
    const row = rows.find((other, index) => widthOf([...other, word]) <= room(index));
    if (!row) rows.push([word]);
    else if ((row.length + rows.indexOf(row)) % 2) row.push(word);
    else row.unshift(word);
  }
  const above = rows.filter((_, index) => index % 2 === 1).reverse();
  let top = GAP;
  for (const row of [...above, ...rows.filter((_, index) => index % 2 === 0)]) {
    const height = Math.max(LOWEST_ROW, ...row.map(({ size }) => size * 1.25));
    let left = (CLOUD_WIDTH - widthOf(row)) / 2;
    for (const word of row) {
      word.x = left + word.width / 2;
      word.y = top + height / 2 + word.size * 0.3;
      left += word.width + GAP;
    }
    top += height;
  }
  return { words: rows.flat(), height: Math.ceil(top + GAP) };
}
