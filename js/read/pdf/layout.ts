// Finds where each character of the finished text stands on its page.
import type { PdfLayout } from '../types.js';
import type { Line } from './lines.js';

/** `text` holds the letters of `lines` in their order. Only spaces and line-end hyphens differ. */
export function layoutOf(text: string, lines: Line[], sizes: number[]): PdfLayout {
  const edges = new Float32Array(2 * text.length).fill(NaN);
  const placed: number[] = [];
  let at = 0;
  const skipSpaces = () => {
    while (text[at] === ' ' || text[at] === '\n') at++;
  };
  for (const { pieces, page, angle, baseline, size } of lines) {
    skipSpaces();
    const start = at;
    let end = at;
    for (const { text: drawn, edges: own = [] } of pieces) {
      for (let unit = 0; unit < drawn.length; unit++) {
        if (drawn[unit] === text[at]) {
          edges[2 * at] = own[2 * unit] as number;
          end = ++at;
          skipSpaces();
        } else if (drawn[unit] !== '-' || end === start) continue;
        // A hyphen that was dropped is part of the letter before it.
        edges[2 * end - 1] = own[2 * unit + 1] as number;
      }
    }
    if (end > start) placed.push(start, end, page, angle, baseline, size);
  }
  return { sizes: Float32Array.from(sizes), lines: Float64Array.from(placed), edges };
}
