// Finds running headers, footers and page numbers: lines at a page's edge, set off from its text.
import type { Line } from './lines.js';
import { Tally } from './tally.js';

/** The share of a page's height, at its top and at its foot, where furniture can stand. */
const MARGIN = 0.18;
const MOST_ROWS = 3;
/** Ems between baselines that set furniture off from the text. */
const GAP = 1.45;

const PAGE_NUMBER =
  /^\W{0,3}(?:(?:page|seite|página|pagina|p\.|стр\.) ?)?(?:\d{1,5}|[ivx]{1,6})(?: ?(?:\/|of|von|sur|de|di|van|из) ?\d+)?\W{0,3}$/i;

/** The outermost lines of `inward` that a gap parts from the rest. */
function edgeOf(inward: Line[], isInMargin: (line: Line) => boolean): Line[] {
  let [rows, count] = [0, 0];
  for (const [index, line] of inward.entries()) {
    const next = inward[index + 1];
    if (!next || !isInMargin(line)) break;
    const gap = Math.abs(next.baseline - line.baseline) / line.size;
    if (gap > GAP) count = index + 1;
    if (gap > 0.5 && ++rows === MOST_ROWS) break;
  }
  return inward.slice(0, count);
}

/** A line's height on the page, in steps of four points. */
const slotOf = ({ baseline }: Line) => Math.round(baseline / 4);
const wordingOf = (line: Line) => `${slotOf(line)} ${line.text.replace(/[\d\s]+/g, '')}`;

/** On how many pages each key of their lines occurs. */
const pagesWith = <Key>(pages: Line[][], keyOf: (line: Line) => Key) =>
  Tally.of(
    pages.flatMap((lines) => [...new Set(lines.map(keyOf))]),
    (key) => [key, 1],
  );

export function markFurniture(pages: Line[][], bodySize: number): void {
  const edges = pages.map((lines) => {
    const downward = lines
      .filter((line) => !line.isFurniture)
      .sort((a, b) => a.baseline - b.baseline);
    const top = edgeOf(downward, ({ depth }) => depth < MARGIN);
    const foot = edgeOf(downward.toReversed(), ({ depth }) => depth > 1 - MARGIN);
    // Large type at the top of many pages is the heading of a chapter or a slide.
    return [...top, ...foot].filter(({ size }) => size < 1.25 * bodySize);
  });
  const wordings = pagesWith(edges, wordingOf);
  const fewest = pages.length > 6 ? 3 : 2;
  const isSure = (line: Line) =>
    PAGE_NUMBER.test(line.text) || wordings.count(wordingOf(line)) >= fewest;
  // A header that names the section changes, but keeps the place of those that repeat.
  const slots = pagesWith(
    edges.map((lines) => lines.filter(isSure)),
    slotOf,
  );
  for (const line of edges.flat()) {
    const isSmallHeader = line.page > 0 && line.depth < MARGIN / 2 && line.size < 0.9 * bodySize;
    line.isFurniture =
      isSure(line) || slots.count(slotOf(line)) > pages.length / 2 || isSmallHeader;
  }
}
