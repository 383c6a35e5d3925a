// Shows the draft or the open file, and keeps its marks in step with the analysis.
import type { Document } from 'keylight/worker';
import { replaceDraft } from '../actions.js';
import { firstEndingAfter, followEdit } from '../analysis/spans.js';
import { byId } from '../dom.js';
import { notify } from '../notices.js';
import { chosen, openedFile, showsDraft, state, update, watch } from '../state.js';
import { offerAdding } from './adding.js';
import { Editor } from './editor.js';
import { offsetOf, strengthOf, type Marking } from './marks.js';
import { Painter, type Passage } from './painter.js';
import { showDocument } from './reader.js';

const scroller = byId('scroller');
const reader = byId('reader');
const painter = new Painter(scroller);
let read: { document: Document; passages: Passage[] } | undefined;
let marking: Marking = { phrases: [] };

const editor = new Editor(byId('editor'), (lostUndo) => {
  const before = state.draft;
  if (before === editor.text) return refresh();
  update({ draft: editor.text });
  if (lostUndo && before.trim() && Math.abs(before.length - editor.text.length) > 1) {
    notify('That change was too large for the browser to undo.', {
      label: 'Undo it here',
      run: () => replaceDraft(before),
    });
  }
});

/** The article inside pasted HTML is read below its source, since its offsets point elsewhere. */
function documentToRead(): Document | undefined {
  if (!showsDraft()) return openedFile()?.document;
  return state.analysis?.markup === 'html' ? state.analysis.document : undefined;
}

/** Until the next analysis arrives, the last one's marks move with the text. */
function currentMarking(): Marking {
  const { analysis } = state;
  if (!analysis) return { phrases: [], skip: read?.document.skip };
  const follow =
    !read && analysis.source !== state.draft && followEdit(analysis.source, state.draft);
  const phrases = follow
    ? analysis.phrases.map((phrase) => ({ ...phrase, mentions: phrase.mentions.map(follow) }))
    : analysis.phrases;
  const choice = chosen();
  const phrase = choice && phrases[analysis.phrases.indexOf(choice.phrase)];
  const current = choice && phrase?.mentions[choice.mention];
  return { phrases, skip: read?.document.skip, chosen: phrase, current };
}

function refresh(): void {
  if (editor.text !== state.draft) {
    editor.setText(state.draft);
    scroller.scrollTop = 0;
  }
  const document = documentToRead();
  if (document !== read?.document) {
    read = document && { document, passages: showDocument(reader, document) };
    if (!document) reader.replaceChildren();
  }
  reader.hidden = !read;
  reader.lang = editor.element.lang = state.analysis?.language ?? '';
  editor.element.hidden = !showsDraft();
  editor.element.classList.toggle('source', Boolean(read));
  marking = currentMarking();
  painter.paint(read?.passages ?? editor.passages, marking);
}

/** Chooses the mention that is marked at `offset`, without moving the page under the pointer. */
function chooseAt(offset: number): void {
  const hits = marking.phrases.flatMap((phrase) => {
    const mention = firstEndingAfter(phrase.mentions, offset);
    const span = phrase.mentions[mention];
    if (!span || span.start > offset) return [];
    const strength = strengthOf(phrase === marking.chosen ? 'chosen' : phrase.tier);
    return [{ text: phrase.text, mention, strength, length: span.end - span.start }];
  });
  const [hit] = hits.sort((a, b) => b.strength - a.strength || b.length - a.length);
  update({ choice: hit && { text: hit.text, mention: hit.mention, reveal: false } });
}

function revealCurrent(): void {
  const mark = state.choice?.reveal && scroller.querySelector('mark.current');
  if (!mark) return;
  const [box, frame] = [mark.getBoundingClientRect(), scroller.getBoundingClientRect()];
  // The lowest part of the frame lies behind the stepper.
  if (box.top >= frame.top + 8 && box.bottom <= frame.bottom - 72) return;
  scroller.scrollTop += box.top - frame.top - frame.height / 3;
}

export function showSheet(): void {
  watch(['draft', 'files', 'opened', 'analysis', 'choice'], refresh);
  watch(['files', 'opened'], () => scroller.scrollTo(0, 0));
  watch(['choice'], revealCurrent);
  editor.element.addEventListener('click', () => {
    const caret = editor.selection();
    if (!read && caret && caret.start === caret.end) chooseAt(caret.start);
  });
  reader.addEventListener('click', ({ target }) => {
    if (getSelection()?.isCollapsed) chooseAt(offsetOf(target) ?? -1);
  });
  offerAdding(() => {
    const selection = getSelection();
    if (read) return reader.contains(selection?.anchorNode ?? null) ? String(selection) : '';
    const span = editor.selection();
    return span ? editor.text.slice(span.start, span.end) : '';
  });
  // On a touch screen the keyboard would cover the samples.
  if (!state.draft && showsDraft() && !matchMedia('(pointer: coarse)').matches) editor.focusAt(0);
}
