// Some programs make bold type or a shadow by drawing twice: a letter, a word or a whole page at a time.
import { runWith, type Glyph, type Run } from './run.js';

/** Ems between two copies. Narrow letters side by side, as in "ll", are twice as far apart. */
const SHIFT = 0.1;
/** Points. Glyphs are filed in squares of this side, so a copy is in the same one or the next. */
const CELL = 4;

interface Row {
  /** The middle of the glyph that is furthest right. Nothing that starts beyond it is a copy. */
  reach: number;
  /** Glyphs are filed only once something is drawn back over the row, which is rare. */
  unfiled: [Glyph, Run][];
  cells: Map<string, [Glyph, Run][]>;
}

const cellOf = (position: number) => Math.floor(position / CELL);

function hasOriginal(row: Row | undefined, copy: Glyph, run: Run): boolean {
  if (!row || copy.left > row.reach) return false;
  for (const entry of row.unfiled.splice(0)) {
    const key = `${cellOf(entry[0].left)} ${entry[0].text}`;
    const cell = row.cells.get(key) ?? [];
    // Only specks of text that nobody can read would crowd a cell.
    if (cell.length < 8) row.cells.set(key, [...cell, entry]);
  }
  const across = Math.min(SHIFT * run.size, (copy.right - copy.left) / 2);
  const isOriginal = ([{ left }, { baseline, size, angle }]: [Glyph, Run]) =>
    Math.abs(left - copy.left) < across &&
    Math.abs(baseline - run.baseline) < SHIFT * size &&
    Math.abs(size - run.size) < SHIFT * size &&
    angle === run.angle;
  return [-1, 0, 1].some((step) =>
    row.cells.get(`${cellOf(copy.left) + step} ${copy.text}`)?.some(isOriginal),
  );
}

const adjoins = (before: Run, run: Run) =>
  before.font === run.font &&
  Math.abs(before.baseline - run.baseline) < SHIFT * run.size &&
  Math.abs(run.left - before.right) < SHIFT * run.size;

export function withoutOverprints(runs: Run[]): Run[] {
  const rows = new Map<number, Row>();
  const kept: Run[] = [];
  let hasDropped = false;
  for (const run of runs) {
    const level = cellOf(run.baseline);
    const row: Row = rows.get(level) ?? { reach: -Infinity, unfiled: [], cells: new Map() };
    rows.set(level, row);
    const [above, below] = [rows.get(level - 1), rows.get(level + 1)];
    const glyphs = run.glyphs.filter((glyph) => {
      if (
        hasOriginal(row, glyph, run) ||
        hasOriginal(above, glyph, run) ||
        hasOriginal(below, glyph, run)
      )
        return false;
      row.unfiled.push([glyph, run]);
      row.reach = Math.max(row.reach, (glyph.left + glyph.right) / 2);
      return true;
    });
    const isWhole = glyphs.length === run.glyphs.length;
    hasDropped ||= !isWhole;
    if (glyphs.length === 0) continue;
    const [before, rest] = [kept.at(-1), isWhole ? run : runWith(run, glyphs)];
    // Each step back to draw a copy has ended a run, so a word is left in single letters.
    if (hasDropped && before && adjoins(before, rest)) {
      for (const glyph of glyphs) before.glyphs.push(glyph);
      (glyphs[0] as Glyph).isSpaced = false;
      Object.assign(before, { text: before.text + rest.text, right: rest.right });
    } else kept.push(rest);
    hasDropped = !isWhole;
  }
  return kept;
}
