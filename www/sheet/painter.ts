import type { Span } from 'keylight/worker';
import { overlapping } from '../analysis/spans.js';
import { marksIn, type Mark, type Marking } from './marks.js';

/** A few thousand characters of the text, drawn as one. */
export interface Passage extends Span {
  element: HTMLElement;
  draw(marks: Mark[]): void;
}

export const PASSAGE_LENGTH = 4000;

/** A text up to this long is always marked throughout; a longer one only near the screen. */
const MARKED_WHOLE = 50_000;

/** The same for marks that look the same, wherever edits have moved their passage. */
const describe = (marks: Mark[], origin: number): string =>
  marks
    .map(
      ({ start, end, kind, inner }) =>
        `${start - origin}${kind}${end - origin}(${describe(inner, origin)})`,
    )
    .join();

/** Draws marks on passages, and redraws only those whose marks changed. */
export class Painter {
  #passages: Passage[] = [];
  #marking: Marking = { phrases: [] };
  readonly #drawn = new WeakMap<Element, string>();
  readonly #near = new WeakSet<Element>();
  readonly #observer: IntersectionObserver;

  constructor(scroller: HTMLElement) {
    const notice = (entries: IntersectionObserverEntry[]) => {
      for (const { target, isIntersecting } of entries) {
        this.#near[isIntersecting ? 'add' : 'delete'](target);
      }
      this.paint(this.#passages, this.#marking);
    };
    this.#observer = new IntersectionObserver(notice, { root: scroller, rootMargin: '100% 0px' });
    addEventListener('beforeprint', () => this.#passages.forEach((each) => this.#draw(each)));
  }

  paint(passages: Passage[], marking: Marking): void {
    if (passages !== this.#passages) this.#observe(passages);
    this.#marking = marking;
    const whole = (passages.at(-1)?.end ?? 0) <= MARKED_WHOLE;
    const holders = marking.current ? overlapping(passages, marking.current) : [];
    for (const passage of passages) {
      const { element } = passage;
      const holdsCurrent =
        holders.includes(passage) || this.#drawn.get(element)?.includes('current');
      if (whole || holdsCurrent || this.#near.has(element)) this.#draw(passage);
    }
  }

  #observe(passages: Passage[]): void {
    const gone = new Set(this.#passages.map(({ element }) => element));
    for (const { element } of passages) {
      if (gone.delete(element)) continue;
      this.#observer.observe(element);
      // The observer reports a frame late, and the passage being typed in must not blink.
      if (element.dataset.edited !== undefined) this.#near.add(element);
    }
    for (const element of gone) this.#observer.unobserve(element);
    this.#passages = passages;
  }

  #draw(passage: Passage): void {
    const marks = marksIn(passage, this.#marking);
    const key = describe(marks, passage.start);
    if (key === (this.#drawn.get(passage.element) ?? '')) return;
    this.#drawn.set(passage.element, key);
    passage.draw(marks);
  }
}
