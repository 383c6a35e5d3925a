import type { Run } from './engine.js';
import { groupRuns } from './runs.js';
import { Tally } from './tally.js';

export interface Piece {
  text: string;
  masked: boolean;
}

/** A line of one column or table cell. Its font, size and baseline are those of most of its text. */
export interface Line extends Run {
  pieces: Piece[];
  /** Whether one font sets nearly all of it. */
  isUniform: boolean;
  /** From 0. */
  page: number;
  /** The baseline's distance from the top, as a share of the page's height. */
  depth: number;
  /** A running header or footer, a page number or a stamp. */
  isFurniture: boolean;
}

/** Ems between two runs that make a space. */
const WORD_GAP = 0.15;

function piecesOf(runs: Run[], main: Run): Piece[] {
  const isSpaced = (before?: Run, after?: Run) =>
    before !== undefined && after !== undefined && after.left - before.right > WORD_GAP * main.size;
  const pieces: Piece[] = [];
  runs.forEach((run, index) => {
    const [before, after] = [runs[index - 1], runs[index + 1]];
    const isSmall = run.size < 0.85 * main.size;
    const isNoteMark = isSmall && main.baseline - run.baseline > 0.2 * main.size;
    const isVariable =
      run.font !== main.font &&
      /^\p{L}$/u.test(run.text) &&
      (isSpaced(before, run) || !/[\p{L}-]$/u.test(before?.text.slice(-1) ?? '')) &&
      (isSpaced(run, after) || !/^(?:\p{L}\p{L}|-)/u.test(after?.text ?? ''));
    const isIndex = isSmall && run.font !== main.font && /^\p{Ll}.?.?$/u.test(run.text);
    const masked = isNoteMark || isVariable || isIndex;
    const text = isSpaced(before, run) ? ` ${run.text}` : run.text;
    const last = pieces.at(-1);
    if (last?.masked === masked) last.text += text;
    else pieces.push({ text, masked });
  });
  return pieces;
}

/** Sizes that differ by rounding alone compare equal. */
const rounded = (size: number) => Math.round(size * 4) / 4;

/** A page's lines, in the order in which they are drawn. */
export function linesOf(runs: Run[], page: number, height: number): Line[] {
  const upright = Tally.of(runs, ({ turns, text }) => [turns, text.length]).commonest;
  return groupRuns(runs).map((group) => {
    const fonts = Tally.of(group, ({ font, text }) => [font, text.length]);
    const font = fonts.commonest;
    const main = group
      .filter((run) => run.font === font)
      .reduce((a, b) => (b.text.length > a.text.length ? b : a));
    const pieces = piecesOf(group, main);
    return {
      text: pieces.map(({ text }) => text).join(''),
      pieces,
      font: main.font,
      size: rounded(main.size),
      left: group.reduce((least, { left }) => Math.min(least, left), Infinity),
      right: group.reduce((most, { right }) => Math.max(most, right), -Infinity),
      baseline: main.baseline,
      turns: main.turns,
      isUniform:
        fonts.count(main.font) > 0.9 * group.reduce((sum, { text }) => sum + text.length, 0),
      page,
      depth: main.baseline / height,
      isFurniture: main.turns !== upright,
    };
  });
}
