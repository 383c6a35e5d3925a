import type { PdfLayout } from '../read/types.js';
import type { Span } from '../types.js';
import type { Box } from './types.js';

const FIELDS = 6;
type Line = [
  start: number,
  end: number,
  page: number,
  angle: number,
  baseline: number,
  size: number,
];

/** Ems above and below the baseline. Fonts' own figures are too often wrong to use. */
const ASCENT = 0.85;
const DESCENT = 0.22;

function firstLineEndingAfter(lines: Float64Array, offset: number): number {
  let [low, high] = [0, lines.length / FIELDS];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lines[middle * FIELDS + 1] as number) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Where a span of the text stands: a box for each line that it touches, in the order of the text. */
export function boxesOf({ lines, edges }: PdfLayout, span: Span): Box[] {
  const boxes: Box[] = [];
  for (let at = FIELDS * firstLineEndingAfter(lines, span.start); at < lines.length; at += FIELDS) {
    const [from, to, page, angle, baseline, size] = [...lines.subarray(at, at + FIELDS)] as Line;
    if (from >= span.end) break;
    const [start, end] = [Math.max(from, span.start), Math.min(to, span.end)];
    let [left, right] = [Infinity, -Infinity];
    for (const edge of edges.subarray(2 * start, 2 * end)) {
      if (edge < left) left = edge;
      if (edge > right) right = edge;
    }
    if (left >= right) continue;
    const [top, cos, sin] = [baseline - ASCENT * size, Math.cos(angle), Math.sin(angle)];
    const [x, y] = [left * cos - top * sin, left * sin + top * cos];
    const [width, height] = [right - left, (ASCENT + DESCENT) * size];
    boxes.push({ start, end, page: page + 1, x, y, width, height, angle });
  }
  return boxes;
}

/** Each page's size in points, as it is shown. */
export const pageSizesOf = ({ sizes }: PdfLayout) =>
  Array.from({ length: sizes.length / 2 }, (_, page) => ({
    width: sizes[2 * page] as number,
    height: sizes[2 * page + 1] as number,
  }));
