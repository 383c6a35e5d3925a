import { boxesOf, type DrawOptions, type Rectangle } from 'keylight/pdf';
import { h } from '../dom.js';
import { marksIn, type Marking } from '../sheet/marks.js';
import { lineElement, markElements } from './layers.js';
import type { Leaf, Stack } from './stack.js';

/** The most pixels in the picture of a whole page. Beyond that, the part in sight gets a sharper one. */
const MOST_PIXELS = 6_000_000;
/** How far the sharper picture reaches past what is in sight, as a share of that. */
const OVERSCAN = 0.15;
const LINES_AT_ONCE = 20;

type Picture = Required<DrawOptions> & { isWhole: boolean };

const percent = (share: number) => `${100 * share}%`;

const holds = (outer: Rectangle, { x, y, width, height }: Rectangle) =>
  outer.x <= x + 1 &&
  outer.y <= y + 1 &&
  outer.x + outer.width >= x + width - 1 &&
  outer.y + outer.height >= y + height - 1;

/** A page that is on the screen or near it. */
export class Page {
  readonly element: HTMLElement;
  readonly #whole = h('canvas');
  readonly #detail = h('canvas', { hidden: '' });
  readonly #marks = h('div', { class: 'pdf-marks', 'aria-hidden': true });
  readonly #text = h('div', { class: 'pdf-text' });
  readonly #drawn = new Map<HTMLCanvasElement, Picture>();
  #hasFailed = false;

  constructor(
    private readonly stack: Stack,
    readonly leaf: Leaf,
    isUnread: boolean,
  ) {
    const { number, start, end } = leaf;
    this.element = h(
      'div',
      { class: 'pdf-page', role: 'group', 'aria-label': `Page ${number}`, 'data-page': number },
      ...[this.#whole, this.#detail, this.#marks, this.#text],
      isUnread && h('p', { class: 'pdf-note' }, 'Not read: this page is scanned or damaged'),
    );
    this.element.style.top = percent(start / stack.height);
    this.element.style.height = percent((end - start) / stack.height);
  }

  /** Marks wait for the picture, so a page that is only scrolled past costs nothing. */
  mark(marking: Marking): void {
    if (this.#drawn.size === 0) return;
    const { span } = this.leaf;
    const marks = marksIn(span, { ...marking, skip: [], markup: [] });
    this.#marks.replaceChildren(...markElements(this.stack.layout, marks, span));
  }

  /** `width` is the page's, in CSS pixels. */
  fit(width: number): void {
    for (const { style } of [this.#marks, this.#text])
      style.scale = String(width / this.leaf.width);
  }

  /** The part of this page, in points, that lies in a rectangle of the stack. */
  #areaIn({ left, top, right, bottom }: DOMRect, overscan: number): Rectangle {
    const { width, height, start } = this.leaf;
    const range = (from: number, to: number, limit: number) => {
      const more = overscan * (to - from);
      const first = Math.max(0, (from - more) * width);
      return [first, Math.min(limit, (to + more) * width) - first] as const;
    };
    const [across, down] = [range(left, right, width), range(top - start, bottom - start, height)];
    return { x: across[0], y: down[0], width: across[1], height: down[1] };
  }

  /** The picture that it lacks to be sharp, at `pixels` across and with `sight` of the stack on the screen. */
  lacks(pixels: number, sight: DOMRect): Picture | undefined {
    if (this.#hasFailed) return undefined;
    const { width, height } = this.leaf;
    const scale = pixels / width;
    const coarse = Math.min(scale, Math.sqrt(MOST_PIXELS / (width * height)));
    if (this.#drawn.get(this.#whole)?.scale !== coarse)
      return { scale: coarse, area: { x: 0, y: 0, width, height }, isWhole: true };
    const [seen, detail] = [this.#areaIn(sight, 0), this.#drawn.get(this.#detail)];
    if (coarse === scale || seen.width <= 0 || seen.height <= 0) return undefined;
    if (detail?.scale === scale && holds(detail.area, seen)) return undefined;
    return { scale, area: this.#areaIn(sight, OVERSCAN), isWhole: false };
  }

  show(picture: Picture, bitmap: ImageBitmap, marking: Marking): void {
    const { area, isWhole } = picture;
    const canvas = isWhole ? this.#whole : this.#detail;
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
    Object.assign(canvas.style, {
      left: percent(area.x / this.leaf.width),
      top: percent(area.y / this.leaf.height),
      width: percent(area.width / this.leaf.width),
      height: percent(area.height / this.leaf.height),
    });
    this.#drawn.set(canvas, picture);
    this.#detail.hidden = isWhole;
    if (isWhole) this.#drawn.delete(this.#detail);
    if (this.element.dataset.drawn !== undefined) return;
    this.element.dataset.drawn = '';
    this.mark(marking);
    void this.#addText();
  }

  /** A few lines in each frame, as laying out a full page at once would stall the scrolling. */
  async #addText(): Promise<void> {
    const { layout, document } = this.stack;
    for (const [index, line] of boxesOf(layout, this.leaf.span).entries()) {
      if (index % LINES_AT_ONCE === 0) await new Promise(requestAnimationFrame);
      if (!this.element.isConnected) return;
      this.#text.append(lineElement(layout, document.text, line));
    }
  }

  fail(message: string): void {
    this.#hasFailed = true;
    this.element.querySelector('.pdf-note')?.remove();
    this.element.append(h('p', { class: 'pdf-note' }, `Not drawn: ${message}`));
  }

  /** Browsers are slow to free a canvas that is merely dropped. */
  remove(): void {
    this.element.remove();
    for (const canvas of this.#drawn.keys()) {
      // Emptying a canvas fills a blank picture of its size.
      canvas.width = canvas.height = 1;
      canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
    }
  }
}
