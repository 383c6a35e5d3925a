// Browsers and word processors set vertical writing as upright glyphs, each placed under the last.
import { split } from './split.js';
import { runWith, type Glyph, type Run } from './run.js';
import { countEastAsian, startsUnspaced } from './scripts.js';

/** Ems from the top of a glyph's square to its baseline. */
const ASCENT = 0.88;
/** Ems from the middle of a vertical line to where the baseline of a turned one would be. */
export const MIDDLE = 0.32;

const isLoneGlyph = ({ glyphs, angle }: Run) => glyphs.length === 1 && angle === 0;

function standsUnder(above: Run, run: Run): boolean {
  const step = (run.baseline - above.baseline) / run.size;
  const isInLine = Math.abs(run.left - above.left) < 0.7 * run.size;
  return isLoneGlyph(above) && isLoneGlyph(run) && isInLine && step > 0.3 && step < 1.7;
}

function asVertical(stack: Run[]): Run {
  // Punctuation stands off the line's middle.
  const main = stack.reduce((best, run) => (countEastAsian(best.text) > 0 ? best : run));
  const glyphs = stack.map(({ glyphs: [glyph], baseline, size }) => {
    const left = baseline - ASCENT * size;
    return { ...(glyph as Glyph), left, right: left + size, isSpaced: false };
  });
  const baseline = MIDDLE * main.size - (main.left + main.right) / 2;
  return runWith({ ...main, angle: Math.PI / 2, isVertical: true, baseline }, glyphs);
}

export function withVerticalLines(runs: Run[]): Run[] {
  const stacks = split(runs, (above, run) => !standsUnder(above, run));
  const isWriting = (stack: Run[]) => stack.some(({ text }) => startsUnspaced(text));
  const stacked = stacks.filter((stack) => stack.length >= 3 && isWriting(stack)).flat().length;
  if (stacked === 0) return runs;
  // On a page of vertical writing, so is what a note or a Latin word leaves of a line.
  const fewest = stacked > runs.length / 2 ? 1 : 3;
  return stacks.flatMap((stack) =>
    stack.length >= fewest && stack.every(isLoneGlyph) && isWriting(stack)
      ? asVertical(stack)
      : stack,
  );
}
