import { partAsides } from './asides.js';
import type { DrawnPage } from './drawn.js';
import { withDropCapsJoined } from './drop-caps.js';
import { withoutOverprints } from './overprints.js';
import { textOf, turnsOf, type Glyph, type Run, type Setting } from './run.js';
import { groupRuns } from './runs.js';
import { startsUnspaced } from './scripts.js';
import { settleSpaces } from './spacing.js';
import { Tally } from './tally.js';
import { withVerticalLines } from './vertical.js';

export interface Piece {
  text: string;
  masked: boolean;
  /** The left and the right edge of each unit of `text`, if the layout is wanted. */
  edges?: number[];
}

/** A line of one column or table cell. Its setting is that of most of its text. */
export interface Line extends Setting {
  text: string;
  pieces: Piece[];
  left: number;
  right: number;
  /** Whether one font sets nearly all of it. */
  isUniform: boolean;
  /** It starts with a drop cap, which may be a word of its own. */
  hasDropCap: boolean;
  /** From 0. */
  page: number;
  /** The baseline's distance from the top, as a share of the page's height. */
  depth: number;
  /** A running header or footer, a page or line number, or a stamp. */
  isFurniture: boolean;
}

/** Upright characters, on a page of turned text, that are too many for its header and footer. */
const UPRIGHT_TEXT = 600;

function isNoise(runs: Run[], index: number, main: Run, isSpacedOut: boolean): boolean {
  const [before, run, after] = [runs[index - 1], runs[index] as Run, runs[index + 1]];
  const isSmall = run.size < 0.85 * main.size;
  if (isSmall && main.baseline - run.baseline > 0.2 * main.size) return true;
  if (run.font === main.font) return false;
  const isVariable =
    !isSpacedOut &&
    !startsUnspaced(run.text) &&
    /^[\p{LC}\p{Lm}]$/u.test(run.text) &&
    (run.glyphs[0]?.isSpaced || !/[\p{L}-]$/u.test(before?.text.slice(-1) ?? '')) &&
    (after?.glyphs[0]?.isSpaced || !/^(?:\p{L}\p{L}|-)/u.test(after?.text ?? ''));
  return isVariable || (isSmall && /^\p{Ll}.?.?$/u.test(run.text));
}

/** The letters of a ligature share its width. */
function addEdges(edges: number[], glyphs: Glyph[]): void {
  for (const { text, left, right, isSpaced } of glyphs) {
    if (isSpaced) edges.push(left, left);
    const width = (right - left) / text.length;
    for (let unit = 0; unit < text.length; unit++)
      edges.push(left + unit * width, left + (unit + 1) * width);
  }
}

function piecesOf(runs: Run[], main: Run, withEdges: boolean): Piece[] {
  const isSpacedOut = settleSpaces(runs, main.size);
  const pieces: Piece[] = [];
  runs.forEach(({ glyphs }, index) => {
    const masked = isNoise(runs, index, main, isSpacedOut);
    if (pieces.at(-1)?.masked !== masked)
      pieces.push({ text: '', masked, edges: withEdges ? [] : undefined });
    const piece = pieces.at(-1) as Piece;
    piece.text += (glyphs[0]?.isSpaced ? ' ' : '') + textOf(glyphs);
    if (piece.edges) addEdges(piece.edges, glyphs);
  });
  return pieces;
}

/** Sizes that differ by rounding alone compare equal. */
const rounded = (size: number) => Math.round(size * 4) / 4;

function depthOf({ angle, baseline, isVertical }: Run, { width, height }: DrawnPage): number {
  // Vertical lines start at the page's side, where no headers stand.
  if (isVertical) return 0.5;
  const [across, down] = [-width * Math.sin(angle), height * Math.cos(angle)];
  return (baseline - Math.min(0, across) - Math.min(0, down)) / (Math.abs(across) + Math.abs(down));
}

/** Tells the stamps, watermarks and axis labels that stand at an angle to a page's text. */
function askewIn(runs: Run[]): (run: Run) => boolean {
  const lengths = Tally.of(runs, (run) => [turnsOf(run), run.text.length]);
  const usual = lengths.commonest;
  const isVerticalPage = runs.some((run) => run.isVertical && turnsOf(run) === usual);
  return (run) => {
    const turns = turnsOf(run);
    if (turns === usual || run.isVertical || (isVerticalPage && turns === 0)) return false;
    return turns !== 0 || lengths.count(turns) < UPRIGHT_TEXT;
  };
}

/** A page's lines, in the order in which they are drawn, and then what was set aside. */
export function linesOf(drawn: DrawnPage, page: number, withEdges: boolean): Line[] {
  const runs = withVerticalLines(withoutOverprints(drawn.runs));
  const [text, asides] = partAsides(runs, drawn.height);
  const isAskew = askewIn(text);
  function lineOf(group: Run[], isAside: boolean): Line {
    const fonts = Tally.of(group, ({ font, text }) => [font, text.length]);
    const font = fonts.commonest;
    const main = group
      .filter((run) => run.font === font)
      .reduce((a, b) => (b.text.length > a.text.length ? b : a));
    const pieces = piecesOf(group, main, withEdges);
    return {
      text: pieces.map(({ text }) => text).join(''),
      pieces,
      font: main.font,
      size: rounded(main.size),
      left: group.reduce((least, { left }) => Math.min(least, left), Infinity),
      right: group.reduce((most, { right }) => Math.max(most, right), -Infinity),
      baseline: main.baseline,
      angle: main.angle,
      isVertical: main.isVertical,
      isUniform:
        fonts.count(main.font) > 0.9 * group.reduce((sum, { text }) => sum + text.length, 0),
      hasDropCap: group[0]?.glyphs[0]?.isDropCap ?? false,
      page,
      depth: depthOf(main, drawn),
      isFurniture: isAside || isAskew(main),
    };
  }
  return [
    ...groupRuns(withDropCapsJoined(text)).map((group) => lineOf(group, false)),
    ...groupRuns(asides).map((group) => lineOf(group, true)),
  ];
}
