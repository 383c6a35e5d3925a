import { KeylightError } from '../error.js';
import type { Document, Span } from '../types.js';
import { articleIn } from './snapshot.js';
import type { Run } from './runs.js';
import { walk } from './walk.js';

export interface ElementTextOptions {
  /** A CSS selector for more elements to leave out, besides code blocks, bylines and navigation. */
  exclude?: string;
  /** Reads only the article that the element holds, as `readDocument` finds it in a page. */
  findArticle?: boolean;
}

/** An element's text at one moment, with the way back from its offsets to the DOM. */
export class ElementText {
  /** Pass this to `extract`. */
  readonly document: Document;
  /** With `findArticle`, the element around the article that was found. */
  readonly element: Element;
  readonly #runs: Run[];

  constructor(element: Element, { exclude, findArticle = false }: ElementTextOptions = {}) {
    if (typeof element?.matches !== 'function') {
      throw new KeylightError('invalid-input', 'ElementText needs a DOM element.');
    }
    try {
      if (exclude) element.matches(exclude);
    } catch (cause) {
      const message = `The option 'exclude' must be a CSS selector, not ${JSON.stringify(exclude)}.`;
      throw new KeylightError('invalid-option', message, { cause });
    }
    const article = articleIn(element, findArticle, exclude);
    this.element = article.root.source;
    ({ document: this.document, runs: this.#runs } = walk(article));
  }

  /** Where `span` is on the page; nothing if it holds no text, or its nodes have lost it since. */
  range({ start, end }: Span): Range | undefined {
    const first = this.#runs[this.#countWhile((run) => run.end <= start)];
    const last = this.#runs[this.#countWhile((run) => run.start < end) - 1];
    if (!first || !last || first.start > last.start || start >= end) return undefined;
    if (!this.#isIntact(first) || !this.#isIntact(last)) return undefined;
    const range = this.element.ownerDocument.createRange();
    range.setStart(first.node, first.offset + Math.max(start - first.start, 0));
    range.setEnd(last.node, last.offset + Math.min(end, last.end) - last.start);
    return range;
  }

  /** The offset in the text of a place in the DOM, such as a selection's end or a clicked caret. */
  offsetAt(node: Node, offset: number): number | undefined {
    const run = this.#runs.findLast((each) => each.node === node && each.offset <= offset);
    return run && Math.min(run.start + offset - run.offset, run.end);
  }

  #isIntact({ node, offset, start, end }: Run): boolean {
    return node.length >= offset + end - start && this.element.contains(node);
  }

  /** Binary search: `holds` is true of the first runs and false of the rest. */
  #countWhile(holds: (run: Run) => boolean): number {
    let [low, high] = [0, this.#runs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(this.#runs[middle] as Run)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
