import { boxesOf, pageSizesOf, type Box, type PdfLayout } from 'keylight/pdf';
import type { Span } from 'keylight/read';
import { firstEndingAfter, overlapping } from '../analysis/spans.js';
import type { OpenFile } from '../state.js';

/** Between two pages, as a share of their width. */
const GAP = 0.02;

/** A page. `start` and `end` are its top and its foot in the stack. */
export interface Leaf extends Span {
  number: number;
  /** In points. */
  width: number;
  height: number;
  span: Span;
}

/** All pages one under the other, at one width. That width is the unit of length, so zoom changes nothing here. */
export class Stack {
  readonly leaves: Leaf[];
  readonly height: number;

  constructor(
    readonly document: OpenFile['document'],
    readonly layout: PdfLayout,
  ) {
    let end = -GAP;
    this.leaves = pageSizesOf(layout).map(({ width, height }, index) => {
      const start = end + GAP;
      end = start + height / width;
      return {
        number: index + 1,
        width,
        height,
        start,
        end,
        span: document.pages?.[index] as Span,
      };
    });
    this.height = end;
  }

  leavesBetween(top: number, bottom: number): Leaf[] {
    return overlapping(this.leaves, { start: top, end: bottom });
  }

  #boundsOf({ page, x, y, width, height, angle }: Box): DOMRect {
    const leaf = this.leaves[page - 1] as Leaf;
    const turn = new DOMMatrix().translate(0, leaf.start).scale(1 / leaf.width);
    turn.translateSelf(x, y).rotateSelf((angle * 180) / Math.PI);
    const { p1, p2, p3, p4 } = DOMQuad.fromRect({ width, height });
    return new DOMQuad(...[p1, p2, p3, p4].map((point) => turn.transformPoint(point))).getBounds();
  }

  /** Where `span` starts. */
  locate(span: Span): DOMRect | undefined {
    const [box] = boxesOf(this.layout, span);
    return box && this.#boundsOf(box);
  }

  /** About how far down the stack `offset` is, from 0 to 1, as if each page had one even column. */
  shareOf(offset: number): number {
    const leaf = this.leaves[firstEndingAfter(this.document.pages ?? [], offset)];
    if (!leaf) return 1;
    const { start, end, span } = leaf;
    return (
      (start + ((end - start) * (offset - span.start)) / (span.end - span.start)) / this.height
    );
  }

  /** The offset of the highest line below `top`. */
  offsetAt(top: number): number {
    const leaf = this.leavesBetween(top, top + 2 * GAP)[0];
    if (!leaf || top <= 0) return 0;
    const lines = boxesOf(this.layout, leaf.span)
      .map((box) => ({ start: box.start, bounds: this.#boundsOf(box) }))
      .filter(({ bounds }) => bounds.bottom > top);
    return lines.sort((a, b) => a.bounds.top - b.bounds.top)[0]?.start ?? leaf.span.end;
  }
}
