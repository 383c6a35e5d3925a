import { h } from '../dom.js';
import { Backdrop } from './backdrop.js';
import { estimateHeight } from './cut.js';

/** One text box with its backdrop. */
export class Part {
  readonly box = h('textarea', {
    'aria-label': 'Your text',
    placeholder: 'Type or paste your text here, or drop a file.',
    // Some browsers send what they check, complete or translate to a server.
    spellcheck: false,
    writingsuggestions: false,
    autocomplete: 'off',
  });
  readonly backdrop = new Backdrop();
  /** A form, because at each keystroke Chromium's autofill inspects every box of the same form. */
  readonly element = h('form', { class: 'part' }, this.backdrop.element, this.box);
  /** The line break between this part and the next, which neither box holds. */
  gap = '';
  #value = '';

  /** The box's text and the gap after it. */
  get text(): string {
    return this.#value + this.gap;
  }

  set(value: string, gap: string): void {
    this.box.value = value;
    // A new value puts the caret at the end, and the next focus would scroll there.
    this.box.setSelectionRange(0, 0);
    this.gap = gap;
    estimateHeight(this.element, value);
    this.sync();
  }

  /** Takes in what the user did to the box. */
  sync(): void {
    this.#value = this.box.value;
    this.backdrop.show(this.#value);
  }

  focusAt(offset: number): void {
    this.box.setSelectionRange(offset, offset);
    this.box.focus({ preventScroll: true });
  }
}
