import type { Span } from 'keylight/worker';
import { cutAnywhere } from './cut.js';
import type { Passage } from './painter.js';
import { Part } from './part.js';

/** A keystroke costs a browser time in proportion to its box, so a longer text gets several. */
const ONE_BOX = 200_000;
const PART_LENGTH = 10_000;

/** The text box: one `<textarea>`, or for a very long text a seamless column of them. */
export class Editor {
  text = '';
  passages: Passage[] = [];
  #parts: [Part, ...Part[]] = [new Part()];

  /** `onChange` hears of edits and new passages, and whether the browser can no longer undo. */
  constructor(
    readonly element: HTMLElement,
    private readonly onChange: (lostUndo: boolean) => void,
  ) {
    this.#parts[0].box.id = 'text';
    element.append(this.#parts[0].element);
    element.addEventListener('input', (event) => this.#takeInput(event));
    element.addEventListener('keydown', (event) => this.#crossParts(event));
  }

  setText(text: string): void {
    this.#arrange(text.length > ONE_BOX ? cutAnywhere(text, PART_LENGTH) : [text]);
  }

  /** The selection in the box that has the focus, as offsets into the whole text. */
  selection(): Span | undefined {
    const part = this.#focused();
    if (!part) return undefined;
    const origin = this.#originOf(part);
    return { start: origin + part.box.selectionStart, end: origin + part.box.selectionEnd };
  }

  focusAt(offset: number): Part {
    const part = this.#parts.findLast((each) => this.#originOf(each) <= offset) ?? this.#parts[0];
    part.focusAt(offset - this.#originOf(part));
    return part;
  }

  #focused = () => this.#parts.find(({ box }) => box === document.activeElement);

  #originOf(part: Part): number {
    const before = this.#parts.slice(0, this.#parts.indexOf(part));
    return before.reduce((sum, { text }) => sum + text.length, 0);
  }

  #arrange(pieces: string[]): void {
    const [first, ...rest] = this.#parts;
    for (const { element } of rest) element.remove();
    this.#parts = [first, ...pieces.slice(1).map(() => new Part())];
    this.#parts.forEach((part, index) => {
      const piece = pieces[index] ?? '';
      const gap = index < pieces.length - 1 && piece.endsWith('\n') ? '\n' : '';
      part.set(piece.slice(0, piece.length - gap.length), gap);
      if (index === 0) return;
      part.box.ariaLabel = `Your text, part ${index + 1}`;
      // The arrow keys lead from part to part; Tab leaves the text, as it does a single box.
      part.box.tabIndex = -1;
      part.box.placeholder = '';
      this.element.append(part.element);
    });
    this.#gather();
  }

  #gather(): void {
    let origin = 0;
    this.passages = this.#parts.flatMap(({ backdrop, text }) => {
      origin += text.length;
      return backdrop.passages(origin - text.length, text.length);
    });
    this.text = this.#parts.map(({ text }) => text).join('');
  }

  #takeInput(event: InputEvent): void {
    const part = this.#parts.find(({ box }) => box === event.target);
    if (!part) return;
    const outgrown = part.box.textLength > ONE_BOX && !event.isComposing;
    if (outgrown) {
      const caret = this.#originOf(part) + part.box.selectionEnd;
      this.setText(this.#parts.map(({ box, gap }) => box.value + gap).join(''));
      this.focusAt(caret).element.scrollIntoView({ block: 'nearest' });
    } else {
      part.sync();
      this.#gather();
    }
    this.onChange(outgrown);
  }

  /** Prepares for a key whose effect reaches beyond the part; the browser then carries it out. */
  #crossParts(event: KeyboardEvent): void {
    const part = this.#focused();
    if (!part || this.#parts.length === 1 || event.isComposing) return;
    const { key } = event;
    const command = event.ctrlKey || event.metaKey;
    const { selectionStart, selectionEnd, textLength } = part.box;
    const index = this.#parts.indexOf(part);
    const previous = selectionEnd === 0 ? this.#parts[index - 1] : undefined;
    const next = selectionStart === textLength ? this.#parts[index + 1] : undefined;
    if (command && key.toLowerCase() === 'a') {
      this.#arrange([this.text]);
      this.focusAt(0);
      this.onChange(false);
    } else if (command && (key === 'Home' || key === 'End')) {
      this.focusAt(key === 'Home' ? 0 : this.text.length).element.scrollIntoView(key === 'Home');
    } else if (previous && key === 'Backspace') this.#join(previous, part, previous.text.length);
    else if (next && key === 'Delete') this.#join(part, next, textLength);
    else if (previous && (key === 'ArrowLeft' || key === 'ArrowUp')) {
      previous.focusAt(previous.box.textLength);
      if (previous.gap) event.preventDefault();
    } else if (next && (key === 'ArrowRight' || key === 'ArrowDown')) {
      next.focusAt(0);
      if (part.gap) event.preventDefault();
    }
  }

  #join(first: Part, second: Part, caret: number): void {
    first.set(first.text + second.box.value, second.gap);
    first.focusAt(caret);
    second.element.remove();
    this.#parts.splice(this.#parts.indexOf(second), 1);
    this.#gather();
  }
}
