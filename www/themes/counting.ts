import { findThemes } from 'keylight/collection';
import { chosenModel } from '../models/choice.js';
import { showsTables, state, update, watch } from '../state.js';
import { messageOf } from '../wording.js';
import { readTexts } from './texts.js';

/** Merging, dismissing and comparing choose among these, and so need no second reading. */
const COUNTED = 1000;

async function count(signal: AbortSignal): Promise<void> {
  const texts = readTexts();
  // The themes of other texts must not stand beside these.
  update({ texts, counted: undefined, counting: texts.all.length > 0 ? 0 : undefined });
  if (texts.all.length === 0) return;
  const onProgress = (done: number, total: number) => {
    if (!signal.aborted) update({ counting: done / total });
  };
  const { language } = state.settings;
  const options = { top: COUNTED, language, model: chosenModel(), signal, onProgress };
  const inputs = texts.all.map(({ input }) => input);
  const counted = await findThemes(inputs, options).catch(messageOf);
  if (!signal.aborted) update({ counted, counting: undefined });
}

/** Keeps `state.counted` in step with the open tables, or with several open documents. */
export function keepThemesCounted(): void {
  let running: AbortController | undefined;
  let seen: unknown[] = [];
  watch(['files', 'textColumn', 'countsOnce', 'settings', 'model', 'ownModel'], () => {
    const { files, textColumn, countsOnce, settings, model, ownModel } = state;
    const now = [files, textColumn, countsOnce, settings.language, model, ownModel];
    if (now.every((value, at) => value === seen[at])) return;
    seen = now;
    running?.abort();
    if (files.length > 1 || showsTables())
      return void count((running = new AbortController()).signal);
    update({ texts: undefined, counted: undefined, counting: undefined, moreThemes: 0 });
  });
}
