import type { Span } from 'keylight/worker';
import { difference, spliced } from '../history/splice.js';
import { cutAnywhere } from './cut.js';
import { PASSAGE_LENGTH, type Passage } from './painter.js';
import { Part } from './part.js';

/** A keystroke costs a browser time in proportion to its box, so a longer text gets several. */
const ONE_BOX = 200_000;
const PART_LENGTH = 10_000;

interface Listeners {
  edited(caret: number, event: InputEvent): void;
  /** The next edit takes the place of a selection. */
  replacing(): void;
  /** The same text has new passages. */
  rearranged(): void;
}

/** The text box: one `<textarea>`, or for a very long text a seamless column of them. */
export class Editor {
  text = '';
  passages: Passage[] = [];
  #parts: [Part, ...Part[]] = [new Part()];

  constructor(
    readonly element: HTMLElement,
    private readonly listeners: Listeners,
  ) {
    this.#parts[0].box.id = 'text';
    element.append(this.#parts[0].element);
    element.addEventListener('input', (event) => this.#takeInput(event));
    element.addEventListener('keydown', (event) => this.#crossParts(event));
    const noteSelection = (event: InputEvent | CompositionEvent) => {
      const span = this.selection();
      // An input method may select what it is composing.
      const isComposing = event instanceof InputEvent && event.isComposing;
      if (span && span.start < span.end && !isComposing) listeners.replacing();
    };
    element.addEventListener('beforeinput', noteSelection);
    element.addEventListener('compositionstart', noteSelection);
  }

  /** Shows `text`, and gives the caret's new place: after the change, or 0 in another text. */
  change(text: string, from?: number): number {
    const edit = difference(this.text, text, from);
    const isEdit =
      edit.end - edit.start + edit.text.length < Math.max(this.text.length, text.length) / 2;
    const [part, hadFocus] = [this.#partAt(edit.start), this.#focused()];
    const origin = this.#originOf(part);
    const inPart = { ...edit, start: edit.start - origin, end: edit.end - origin };
    const value = spliced(part.box.value, inPart);
    if (isEdit && inPart.end <= part.box.textLength && value.length <= ONE_BOX) {
      part.set(value, part.gap);
      this.#gather();
    } else this.#setText(text);
    // In a short text, most edits are a large share of it.
    const caret = isEdit || text.length < PASSAGE_LENGTH ? edit.start + edit.text.length : 0;
    if (hadFocus) this.focusAt(caret);
    return isEdit ? caret : 0;
  }

  #setText(text: string): void {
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
    const part = this.#partAt(offset);
    part.focusAt(offset - this.#originOf(part));
    return part;
  }

  #partAt = (offset: number) =>
    this.#parts.findLast((part) => this.#originOf(part) <= offset) ?? this.#parts[0];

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
    const caret = this.#originOf(part) + part.box.selectionEnd;
    if (part.box.textLength > ONE_BOX && !event.isComposing) {
      this.#setText(this.#parts.map(({ box, gap }) => box.value + gap).join(''));
      this.focusAt(caret).element.scrollIntoView({ block: 'nearest' });
    } else {
      part.sync();
      this.#gather();
    }
    this.listeners.edited(caret, event);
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
      this.listeners.rearranged();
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
