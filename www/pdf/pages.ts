import { h } from '../dom.js';
import { ReadingWorker } from '../reading/worker.js';
import type { Marking } from '../sheet/marks.js';
import { messageOf } from '../wording.js';
import { Page } from './page.js';
import type { Stack } from './stack.js';
import type { Original } from './thread.js';

/** The pages of one file. Only those near the screen exist, and the nearest is drawn first. */
export class Pages {
  readonly element = h('div', { class: 'pdf-pages' });
  readonly #worker = new ReadingWorker();
  #pages: Page[] = [];
  #marking: Marking = { phrases: [] };
  #view = { sight: new DOMRect(), pixels: 0 };
  #isDrawing = false;

  constructor(
    readonly stack: Stack,
    private readonly original: Original,
  ) {
    this.element.style.aspectRatio = String(1 / stack.height);
  }

  mark(marking: Marking): void {
    this.#marking = marking;
    for (const page of this.#pages) page.mark(marking);
  }

  /** `sight` is the part of the stack that is on the screen, and `width` a page's in CSS pixels. */
  show(sight: DOMRect, width: number): void {
    const near = this.stack.leavesBetween(sight.top - sight.height, sight.bottom + sight.height);
    const kept = new Map(this.#pages.map((page) => [page.leaf, page]));
    for (const [leaf, page] of kept) if (!near.includes(leaf)) page.remove();
    this.#pages = near.map((leaf, index) => {
      const isUnread = this.stack.document.unreadPages?.includes(leaf.number) ?? false;
      const page = kept.get(leaf) ?? new Page(this.stack, leaf, isUnread);
      page.fit(width);
      if (kept.has(leaf)) return page;
      // Moving a page that is already there would end a selection in it.
      this.element.insertBefore(page.element, this.element.children[index] ?? null);
      return page;
    });
    const density = devicePixelRatio * (visualViewport?.scale ?? 1);
    this.#view = { sight, pixels: Math.round(width * density) };
    if (!this.#isDrawing) void this.#draw();
  }

  #mostWanted() {
    const { sight, pixels } = this.#view;
    const middle = sight.top + sight.height / 2;
    const distanceOf = ({ leaf }: Page) => Math.max(leaf.start - middle, middle - leaf.end);
    for (const page of this.#pages.toSorted((a, b) => distanceOf(a) - distanceOf(b))) {
      const picture = page.lacks(pixels, sight);
      if (picture) return { page, picture };
    }
    return undefined;
  }

  async #draw(): Promise<void> {
    this.#isDrawing = true;
    for (let next; (next = this.#mostWanted());) {
      const { page, picture } = next;
      const request = { original: this.original, draw: { ...picture, page: page.leaf.number } };
      try {
        const bitmap = (await this.#worker.run(request)) as ImageBitmap;
        if (this.#pages.includes(page)) page.show(picture, bitmap, this.#marking);
        else bitmap.close();
      } catch (error) {
        page.fail(messageOf(error));
      }
    }
    this.#isDrawing = false;
  }

  close(): void {
    for (const page of this.#pages.splice(0)) page.remove();
    this.#worker.stop();
    this.element.remove();
  }
}
