import { addPhrase } from '../actions.js';
import { findPhrases } from '../analysis/analyze.js';
import { byId, h } from '../dom.js';
import { icon } from '../icons.js';
import { notify } from '../notices.js';
import { state, update, watch } from '../state.js';
import { messageOf, singleLine } from '../wording.js';

/** A longer selection is taken to be meant for copying. */
const LONGEST = 80;

async function add(selected: string): Promise<void> {
  if (!state.analysis) return;
  const [found] = await findPhrases(state.analysis.document, [selected]);
  if (!found)
    return notify(`“${selected}” cannot be a phrase. Select whole words in one sentence.`);
  addPhrase(found.text);
  update({ choice: { text: found.text, mention: 0, reveal: false } });
}

/** Shows a button that makes the selected words a phrase. */
export function offerAdding(selectedText: () => string): void {
  const button = byId('add-phrase');
  let selected = '';
  const offer = (text: string) => {
    selected = text.length > LONGEST || !state.analysis ? '' : singleLine(text).trim();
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
