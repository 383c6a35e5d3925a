// The document as flowing text: the draft in its text box, or a file in the reading view.
import type { Document } from 'keylight/worker';
import { firstEndingAfter } from '../analysis/spans.js';
import { byId } from '../dom.js';
import { endTyping, recordEdit } from '../history/typing.js';
import { openedFile, showsDraft, state } from '../state.js';
import { Editor } from './editor.js';
import { offsetOf, type Marking } from './marks.js';
import { Painter, type Passage } from './painter.js';
import { showDocument } from './reader.js';
import type { Surface } from './surface.js';

/** Pixels at the top of the frame, and at its foot behind the stepper, that count as out of sight. */
const [HEAD, FOOT] = [8, 72];

/** The article inside pasted HTML is read below its source, since its offsets point elsewhere. */
export function documentToRead(): Document | undefined {
  if (!showsDraft()) return openedFile()?.document;
  return state.analysis?.markup === 'html' ? state.analysis.document : undefined;
}

export class TextSurface implements Surface {
  readonly element = byId('sheet');
  readonly #scroller = byId('scroller');
  readonly #reader = byId('reader');
  readonly #painter = new Painter(this.#scroller);
  #read?: { document: Document; passages: Passage[] };
  #marking: Marking = { phrases: [] };
  readonly editor: Editor = new Editor(byId('editor'), {
    edited: (caret, event) => {
      if (this.editor.text === state.draft) this.paint(this.#marking);
      else recordEdit(this.editor.text, caret, event);
    },
    replacing: endTyping,
    rearranged: () => this.paint(this.#marking),
  });

  constructor(chooseAt: (offset: number) => void) {
    this.editor.element.addEventListener('click', () => {
      const caret = this.editor.selection();
      if (!this.#read && caret && caret.start === caret.end) chooseAt(caret.start);
    });
    this.#reader.addEventListener('click', ({ target }) => {
      if (getSelection()?.isCollapsed) chooseAt(offsetOf(target) ?? -1);
    });
  }

  paint(marking: Marking): void {
    const [{ editor }, reader] = [this, this.#reader];
    const caret =
      editor.text === state.draft ? undefined : editor.change(state.draft, state.editedAt);
    const document = documentToRead();
    if (document !== this.#read?.document) {
      this.#read = document && { document, passages: showDocument(reader, document) };
      if (!document) reader.replaceChildren();
    }
    reader.hidden = !this.#read;
    reader.lang = editor.element.lang = state.analysis?.language ?? '';
    editor.element.hidden = !showsDraft();
    editor.element.classList.toggle('source', Boolean(this.#read));
    this.#painter.paint(this.#passages(), (this.#marking = marking));
    if (caret === 0) this.#scroller.scrollTop = 0;
    else if (caret && !document) this.#bringIntoSight(this.#heightOf(caret));
  }

  reveal(): void {
    const box = this.element.querySelector('mark.current')?.getBoundingClientRect();
    if (box) this.#bringIntoSight(box.top, box.bottom);
  }

  selectedText(): string {
    const [selection, span] = [getSelection(), this.editor.selection()];
    if (!this.#read) return span ? this.editor.text.slice(span.start, span.end) : '';
    return this.#reader.contains(selection?.anchorNode ?? null) ? String(selection) : '';
  }

  place(): number {
    const frame = this.#scroller.getBoundingClientRect();
    for (const { element, start, end } of this.#passages()) {
      const { top, bottom, height } = element.getBoundingClientRect();
      if (bottom <= frame.top) continue;
      return Math.round(start + Math.max(0, (frame.top - top) / height) * (end - start));
    }
    return 0;
  }

  goTo(offset: number): void {
    const scroller = this.#scroller;
    if (offset === 0) return scroller.scrollTo(0, 0);
    const go = () =>
      scroller.scrollBy(0, this.#heightOf(offset) - scroller.getBoundingClientRect().top);
    go();
    // A long text's passages have only an estimated height until they have been on the screen.
    requestAnimationFrame(() => requestAnimationFrame(go));
  }

  #passages = () => this.#read?.passages ?? this.editor.passages;

  /** About where `offset` is on the screen. */
  #heightOf(offset: number): number {
    const passages = this.#passages();
    const passage = passages[firstEndingAfter(passages, offset)] ?? passages.at(-1);
    if (!passage) return 0;
    const { top, height } = passage.element.getBoundingClientRect();
    return top + (height * (offset - passage.start)) / (passage.end - passage.start || 1);
  }

  #bringIntoSight(top: number, bottom = top): void {
    const frame = this.#scroller.getBoundingClientRect();
    if (top >= frame.top + HEAD && bottom <= frame.bottom - FOOT) return;
    this.#scroller.scrollTop += top - frame.top - frame.height / 3;
  }
}
