import { h } from '../dom.js';
import { cutAtLines } from './cut.js';
import { markedText } from './marks.js';
import { PASSAGE_LENGTH, type Passage } from './painter.js';

interface Piece {
  text: string;
  element: HTMLElement;
}

/** An invisible copy of a text box's text that lies behind it, carries the marks and sets its height. */
export class Backdrop {
  readonly element = h('div', { class: 'backdrop', 'aria-hidden': true });
  #pieces: Piece[] = [];

  /** Keeps the pieces before and after the edit, so that a keystroke lays out only one. */
  show(value: string): void {
    // A final line break opens no line in a block, but it does in a text box.
    const text = `${value}\n`;
    const old = this.#pieces;
    let [first, last, start, end] = [0, old.length, 0, text.length];
    for (let piece; (piece = old[first]) && text.startsWith(piece.text, start); first++) {
      start += piece.text.length;
    }
    for (let piece; last > first && (piece = old[last - 1]); last--) {
      const from = end - piece.text.length;
      if (from <= start || text[from - 1] !== '\n' || !text.startsWith(piece.text, from)) break;
      end = from;
    }
    const fresh = cutAtLines(text.slice(start, end), PASSAGE_LENGTH).map((piece, _, all) => ({
      text: piece,
      element: h('div', { 'data-edited': old.length && all.length < 3 ? '' : undefined }, piece),
    }));
    for (const { element } of old.slice(first, last)) element.remove();
    for (const { element } of fresh) this.element.insertBefore(element, old[last]?.element ?? null);
    this.#pieces = [...old.slice(0, first), ...fresh, ...old.slice(last)];
  }

  /** For a box whose `length` characters begin at `origin` in the draft. */
  passages(origin: number, length: number): Passage[] {
    let next = origin;
    return this.#pieces.map(({ text, element }) => {
      const start = next;
      next += text.length;
      return {
        element,
        start,
        end: Math.min(next, origin + length),
        draw: (marks) =>
          element.replaceChildren(
            markedText(text, { start, end: start + text.length }, marks, start),
          ),
      };
    });
  }
}
