import type { FileDocument } from 'keylight/read';
import type { Document, Span } from 'keylight/worker';
import { locator } from '../analysis/locations.js';
import { paragraphsOf } from '../analysis/paragraphs.js';
import { covers, overlapping } from '../analysis/spans.js';
import { h } from '../dom.js';
import { cutAnywhere } from './cut.js';
import { markedText, type Mark } from './marks.js';
import { PASSAGE_LENGTH } from './painter.js';

export interface Block extends Span {
  /** For a heading. */
  level?: number;
  /** For the first block of a page. */
  page?: number;
  /** What stands above it: its page, slide or time. */
  place?: string;
  /** Whether the ranking skips all of it. */
  skipped?: boolean;
}

/** Divides all of the text into headings and paragraphs, leaving out the space between. */
export function blocksOf(document: Document & Partial<FileDocument>): Block[] {
  const { text, headings = [], pages = [], skip = [], frontMatter } = document;
  const { unit, placeOf } = locator(document);
  const body = frontMatter?.end ?? 0;
  const lineStart = (offset: number) => (offset ? text.lastIndexOf('\n', offset - 1) + 1 : 0);
  const lineEnd = (offset: number) => text.indexOf('\n', offset) + 1 || text.length;
  // Cutting at whole lines keeps a Markdown heading or list item with its marker.
  const cuts = new Set([text.length, ...pages.map(({ start }) => start)]);
  for (const { start, end } of [...paragraphsOf(document), ...headings]) {
    cuts.add(lineStart(start)).add(lineEnd(Math.max(start, end - 1)));
  }
  // Of a post's front matter, only the title is for reading.
  const blocks: Block[] = overlapping(headings, { start: 0, end: body });
  let [done, lastPage] = [body, 0];
  for (const cut of [...cuts].filter((cut) => cut > body).sort((a, b) => a - b)) {
    for (const piece of cutAnywhere(text.slice(done, cut), PASSAGE_LENGTH)) {
      const start = done + piece.length - piece.replace(/^\s*\n/, '').length;
      const block: Block = { start, end: done + piece.trimEnd().length };
      done += piece.length;
      if (block.end <= start) continue;
      block.level = overlapping(headings, block)[0]?.level;
      block.skipped = covers(skip, block);
      let page = lastPage;
      while ((pages[page]?.start ?? Infinity) <= start) page++;
      if (page > lastPage) block.page = lastPage = page;
      if (block.page) block.place = `${unit === 'slide' ? 'Slide' : 'Page'} ${page}`;
      else if (unit === 'time') block.place = placeOf(block);
      blocks.push(block);
    }
  }
  return blocks;
}

export function blockElement(text: string, block: Block, marks: Mark[]): HTMLElement {
  const { level, page, place, skipped } = block;
  // Real documents skip levels, which would garble the page's outline; the class keeps the size.
  const tag = level === undefined ? 'p' : 'h2';
  const look = skipped ? 'skipped' : level !== undefined && `level-${level}`;
  return h(
    tag,
    { class: look || undefined, 'data-page': page, 'data-place': place },
    markedText(text, block, marks),
  );
}
