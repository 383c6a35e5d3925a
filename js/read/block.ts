import type { Document, Span } from '../types.js';

/** Soft hyphens, zero-width spaces, word joiners and byte order marks, which would split a word. */
const INVISIBLE = /[\u00AD\u200B\u2060\uFEFF]/g;
/** White space other than one plain space. */
const GAP = /[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu;

/** A paragraph, heading, list item or table cell, written piece by piece onto one line. */
export class Block {
  text = '';
  readonly skip: Span[] = [];
  #spaceIsDue = false;

  /** `level` makes it a heading. `masked` takes all of it out of the ranking. */
  constructor(
    public level?: number,
    public masked = false,
  ) {}

  write(piece: string, masked = false): this {
    const spaced = piece.replace(INVISIBLE, '').replace(GAP, ' ');
    const words = spaced.trim();
    this.#spaceIsDue ||= spaced.startsWith(' ');
    if (!words) return this;
    const previousEnd = this.text.length;
    if (this.#spaceIsDue && previousEnd > 0) this.text += ' ';
    const start = this.text.length;
    this.text += words;
    this.#spaceIsDue = spaced.endsWith(' ');
    if (!masked) return this;
    const last = this.skip.at(-1);
    if (last?.end === previousEnd) last.end = this.text.length;
    else this.skip.push({ start, end: this.text.length });
    return this;
  }
}

/** A document's blocks, to be written into another. */
export function blocksOf({ text, headings = [], paragraphs = [], skip = [] }: Document): Block[] {
  const spans: (Span & { level?: number })[] = [...headings, ...paragraphs];
  let index = 0;
  return spans
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, level }) => {
      const block = new Block(level === 0 ? 1 : level);
      for (let mask; (mask = skip[index]) && mask.end <= end; index++) {
        block.write(text.slice(start, mask.start)).write(text.slice(mask.start, mask.end), true);
        start = mask.end;
      }
      return block.write(text.slice(start, end));
    });
}
