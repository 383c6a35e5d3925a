import type { Span } from 'keylight/worker';
import type { Marking } from './marks.js';

/** One way to show the document on the desk. Offsets are into the analysed text. */
export interface Surface {
  element: HTMLElement;
  /** Shows the document that is now on the desk, with these marks. */
  paint(marking: Marking): void;
  /** Scrolls the current mention into sight. */
  reveal(span: Span): void;
  selectedText(): string;
  /** The offset at the top of the frame. */
  place(): number;
  goTo(offset: number): void;
  /** How far down `span` stands, from 0 to 1, where that is not its share of the text. */
  shareOf?(span: Span): number;
}
