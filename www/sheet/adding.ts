import { findPhrases } from '../analysis/analyze.js';
import { holdsAll } from '../analysis/spans.js';
import { wordsOf } from '../analysis/words.js';
import { addPhrase } from '../corrections.js';
import { byId, h } from '../dom.js';
import { icon } from '../icons.js';
import { notify } from '../notices.js';
import { edits, state, update, watch } from '../state.js';
import { messageOf } from '../wording.js';

/** A longer selection is taken to be meant for copying. */
const LONGEST = 80;

async function add(words: string): Promise<void> {
  const { analysis, opened } = state;
  if (!analysis) return;
  const [[found], dismissed] = await Promise.all([
    findPhrases(analysis.document, [words]),
    findPhrases(analysis.document, edits().dismissed),
  ]);
  if (state.opened !== opened) return;
  if (!found) {
    notify(`“${words}” cannot be a phrase. Select whole words in one paragraph.`);
    return;
  }
  // A plural or another spelling of a known phrase is that phrase.
  const { text } =
    [...dismissed, ...analysis.phrases].find(
      ({ mentions }) => holdsAll(mentions, found.mentions) && holdsAll(found.mentions, mentions),
    ) ?? found;
  addPhrase(text);
  update({ choice: { text, mention: 0, reveal: false } });
}

/** Shows a button that makes the selected words a phrase. */
export function offerAdding(selectedText: () => string): void {
  const button = byId('add-phrase');
  let selected = '';
  const offer = (text: string) => {
    selected = text.length > LONGEST || !state.analysis ? '' : wordsOf(text);
    button.hidden = !selected;
    const label = h('span', { translate: 'no' }, `Add “${selected}”`);
    if (selected) button.replaceChildren(icon('plus'), label);
  };
  const check = () => {
    // Tab takes the focus from the text to the button, and the offer must outlast that.
    if (document.activeElement !== button) offer(selectedText());
  };
  document.addEventListener('selectionchange', check);
  document.addEventListener('focusin', check);
  watch(['draft', 'opened', 'files'], () => offer(''));
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', () => {
    add(selected).catch((error: unknown) => notify(messageOf(error)));
    if (document.activeElement === button) byId('results').focus();
    offer('');
  });
}
