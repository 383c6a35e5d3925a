// What lies over a page's picture. A pixel here is a point, and the page scales it.
import { boxesOf, type Box, type PdfLayout } from 'keylight/pdf';
import type { Span } from 'keylight/worker';
import { h } from '../dom.js';
import type { Mark } from '../sheet/marks.js';

/** As `.pdf-line` is styled. The type is large enough that no browser's minimum applies. */
const FONT = '20px monospace';
const LINE_HEIGHT = 24;

const ruler = h('canvas').getContext('2d') as CanvasRenderingContext2D;
// eslint-disable-next-line tscompat/tscompat -- Safari differs only in what reading it gives back.
ruler.font = FONT;

const placing = ({ x, y, angle }: Box) => `translate(${x}px, ${y}px) rotate(${angle}rad)`;

/** A mark comes before those inside it, which cover it. */
export function markElements(layout: PdfLayout, marks: Mark[], page: Span): HTMLElement[] {
  return marks.flatMap(({ start, end, kind, inner }) => {
    const shown = { start: Math.max(start, page.start), end: Math.min(end, page.end) };
    const elements = boxesOf(layout, shown).map((box) => {
      const element = h('mark', { class: kind, 'data-offset': start });
      const [width, height] = [box.width, box.height].map((length) => `${length}px`);
      Object.assign(element.style, { width, height, transform: placing(box) });
      return element;
    });
    return [...elements, ...markElements(layout, inner, page)];
  });
}

/** A line of unseen words that lie exactly on the drawn ones, to be selected. */
export function lineElement(layout: PdfLayout, text: string, line: Box): HTMLElement {
  const scale = line.height / LINE_HEIGHT;
  const along = ({ x, y }: Box) => Math.hypot(x - line.x, y - line.y) / scale;
  const words = [...text.slice(line.start, line.end).matchAll(/\S+/g)].flatMap(
    ({ 0: word, index }) =>
      boxesOf(layout, { start: line.start + index, end: line.start + index + word.length }),
  );
  const spans = words.map((box, index) => {
    const word = text.slice(box.start, box.end);
    // A word that is broken over two lines has no space after its first half.
    const shown = /\s/.test(text.charAt(box.end)) ? `${word} ` : word;
    const widthOf = (part: string, spacing: number) =>
      ruler.measureText(part).width + spacing * [...part].length;
    // Chromium sets up a font for each distinct spacing, so there are few, and a margin does the rest.
    const spacing = Math.round((2 * (box.width / scale - widthOf(word, 0))) / [...word].length) / 2;
    const next = words[index + 1];
    const span = h('span', {}, shown);
    span.style.letterSpacing = `${spacing}px`;
    if (next) span.style.marginRight = `${along(next) - along(box) - widthOf(shown, spacing)}px`;
    return span;
  });
  const element = h('span', { class: 'pdf-line' }, ...spans);
  element.style.transform = `${placing(line)} scale(${scale})`;
  return element;
}
