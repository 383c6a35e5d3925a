import type { Span } from 'keylight/worker';
import { byId, h } from '../dom.js';
import { chooseAt } from '../sheet/index.js';
import type { Marking } from '../sheet/marks.js';
import type { Surface } from '../sheet/surface.js';
import { openedFile, state, update, watch } from '../state.js';
import { Pages } from './pages.js';
import { Stack } from './stack.js';

/** Pixels at the foot of the frame that lie behind the stepper. */
const FOOT = 72;

const markAt = ({ clientX, clientY }: MouseEvent) =>
  document.elementsFromPoint(clientX, clientY).find((element) => element.matches('.pdf mark')) as
    HTMLElement | undefined;

export class PdfSurface implements Surface {
  readonly element = h('article', {
    class: 'pdf',
    tabindex: 0,
    'aria-label': 'Pages',
    translate: 'no',
    hidden: '',
  });
  readonly #scroller = byId('scroller');
  #pages?: Pages;
  /** A page's width in pixels, and the top of the frame in the stack, when last shown. */
  #last = { width: 0, top: 0 };

  constructor() {
    const { element } = this;
    this.#scroller.append(element);
    const refresh = () => this.#refresh();
    this.#scroller.addEventListener('scroll', refresh);
    for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, refresh);
    new ResizeObserver(refresh).observe(this.#scroller);
    element.addEventListener('click', (event) => {
      if (getSelection()?.isCollapsed) chooseAt(Number(markAt(event)?.dataset.offset ?? -1));
    });
    element.addEventListener('mousemove', (event) => {
      element.classList.toggle('over-mark', !event.buttons && Boolean(markAt(event)));
    });
    watch(['files', 'opened'], () => openedFile()?.pdf || this.#close());
    // Only the pages near the screen exist, so it is the text that gets printed.
    const printText = () => {
      const { showsText } = state;
      update({ showsText: true });
      addEventListener('afterprint', () => update({ showsText }), { once: true });
    };
    addEventListener('beforeprint', printText, { capture: true });
  }

  #close(): void {
    this.#pages?.close();
    this.#pages = undefined;
  }

  paint(marking: Marking): void {
    const { pdf, document } = openedFile() ?? {};
    if (!pdf || !document) return;
    if (pdf.layout !== this.#pages?.stack.layout) {
      this.#close();
      this.#pages = new Pages(new Stack(document, pdf.layout), pdf.original);
      this.element.append(this.#pages.element);
    }
    this.element.lang = state.analysis?.language ?? '';
    this.#pages.mark(marking);
  }

  /** A page's width in pixels, and the part of the stack that lies in `frame`. */
  #measure(frame = this.#scroller.getBoundingClientRect()) {
    const { x = 0, y = 0, width = 0 } = this.#pages?.element.getBoundingClientRect() ?? {};
    const lengths = [frame.x - x, frame.y - y, frame.width, frame.height];
    return { width, sight: new DOMRect(...lengths.map((length) => length / width)) };
  }

  /** The part of the frame that a pinch has left on the screen. */
  #magnified(): DOMRect | undefined {
    if (!visualViewport || visualViewport.scale <= 1) return undefined;
    const { offsetLeft, offsetTop, width, height } = visualViewport;
    return new DOMRect(offsetLeft, offsetTop, width, height);
  }

  #refresh(): void {
    const { width, sight } = this.#measure();
    if (!width) return;
    // A window of another width keeps the same line at its top.
    const isResized = width !== this.#last.width && this.#last.top > 0;
    if (isResized) this.#scroller.scrollTop += (this.#last.top - sight.top) * width;
    this.#last = { width, top: isResized ? this.#last.top : sight.top };
    this.#pages?.show(this.#measure(this.#magnified()).sight, width);
  }

  #scrollBy(left: number, top: number): void {
    this.#scroller.scrollBy(left, top);
    this.#last.top = 0;
    this.#refresh();
  }

  /** Sets the pages' width to `zoom` times the one that fits. What is at `point` on the screen stays there. */
  zoomTo(zoom: number, point?: { x: number; y: number }): void {
    const frame = this.#scroller.getBoundingClientRect();
    const fixed = DOMRect.fromRect(point ?? { x: frame.x + frame.width / 2, y: frame.y });
    const before = this.#measure(fixed).sight;
    this.element.style.setProperty('--zoom', String(zoom));
    const { width, sight } = this.#measure(fixed);
    this.#scrollBy((before.x - sight.x) * width, (before.y - sight.y) * width);
  }

  reveal(span: Span): void {
    const target = this.#pages?.stack.locate(span);
    if (!target) return;
    const { width, sight } = this.#measure();
    const isLevel = target.top >= sight.top && target.bottom <= sight.bottom - FOOT / width;
    const isWithin = target.left >= sight.left && target.right <= sight.right - FOOT / 2 / width;
    const across = target.left + (target.width - sight.width) / 2 - sight.left;
    const down = target.top - sight.height / 3 - sight.top;
    this.#scrollBy(isWithin ? 0 : across * width, isLevel ? 0 : down * width);
  }

  selectedText(): string {
    const selection = getSelection();
    const isHere = selection && this.element.contains(selection.anchorNode);
    // A range's text has none of the line breaks that a selection's gets from the layout.
    return isHere ? String(selection.getRangeAt(0)) : '';
  }

  place(): number {
    return this.#pages?.stack.offsetAt(this.#measure().sight.top) ?? 0;
  }

  goTo(offset: number): void {
    // An offset between two paragraphs is on no line.
    const target = offset > 0 && this.#pages?.stack.locate({ start: offset, end: offset + 3 });
    const { width, sight } = this.#measure();
    this.#scrollBy(0, target ? (target.top - sight.top) * width : -this.#scroller.scrollTop);
  }

  shareOf({ start }: Span): number {
    return this.#pages?.stack.shareOf(start) ?? 0;
  }
}
