// Nearly all programs draw a page in reading order. This mends those that draw across columns.
import type { Line } from './lines.js';
import { breadthOf } from './scripts.js';
import { Tally } from './tally.js';

/** Lines of prose that it takes to make a column. */
const FEWEST_LINES = 4;
const MOST_COLUMNS = 5;

const isProse = ({ text, isFurniture }: Line) => !isFurniture && breadthOf(text) >= 20;

/** Where the right one of two columns starts, if the page has such. */
function gutterOf(prose: Line[]): number | undefined {
  const leftmostEnd = prose.map(({ right }) => right).sort((a, b) => a - b)[FEWEST_LINES - 1];
  if (leftmostEnd === undefined) return undefined;
  const starts = Tally.of(
    prose.filter(({ left }) => left > leftmostEnd),
    ({ left }) => [Math.floor(left), 1],
  );
  const start = starts.commonest;
  if (start === undefined || starts.count(start) < FEWEST_LINES) return undefined;
  const crossing = prose.filter(({ left, right }) => left < start - 2 && right > start).length;
  return crossing < prose.length / 2 ? start - 2 : undefined;
}

/** Whether a line of the right column is drawn before one of the left that is not below them all. */
function isDrawnAcross(band: Line[], gutter: number): boolean {
  let lowestRight = -Infinity;
  let early = 0;
  for (const { left, baseline } of band.filter(isProse)) {
    if (left >= gutter) lowestRight = Math.max(lowestRight, baseline);
    else if (baseline <= lowestRight + 20 && ++early >= FEWEST_LINES - 1) return true;
  }
  return false;
}

/** Lines that span the gutter part the page into bands, each read column by column. */
export function inReadingOrder(lines: Line[], splits = MOST_COLUMNS - 1): Line[] {
  const gutter = splits > 0 ? gutterOf(lines.filter(isProse)) : undefined;
  if (gutter === undefined) return lines;
  const bands: Line[][] = [[]];
  for (const line of lines) {
    if (line.left < gutter && line.right > gutter) bands.push([line], []);
    else bands.at(-1)?.push(line);
  }
  return bands.flatMap((band) => {
    if (!isDrawnAcross(band, gutter)) return band;
    const sides = [
      band.filter(({ left }) => left < gutter),
      band.filter(({ left }) => left >= gutter),
    ];
    return sides.flatMap((side) => inReadingOrder(side, splits - 1));
  });
}
