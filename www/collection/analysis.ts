import { analyzeCollection } from 'keylight/collection';
import { chosenModel } from '../models/choice.js';
import { showsTables, state, update, watch } from '../state.js';
import { messageOf } from '../wording.js';
import { SPARE_TAGS } from './shown.js';

/** Milliseconds for a slider to come to rest, as each new start ends a worker. */
const SETTLING = 150;

async function analyze(signal: AbortSignal): Promise<void> {
  const items = state.files.map(({ name, document }) => ({ id: name, input: document }));
  const onProgress = (done: number, total: number) => {
    if (!signal.aborted) update({ comparing: done / total });
  };
  const top = state.settings.top + SPARE_TAGS;
  const options = { ...state.settings, top, ignore: state.dismissedThemes, signal, onProgress };
  // The page shows as many tags as its slider says, and not only the sure ones.
  const outcome = await analyzeCollection(items, {
    minScore: 0,
    ...options,
    model: chosenModel(),
  }).catch(messageOf);
  if (!signal.aborted) update({ collection: outcome, comparing: undefined });
}

/** Keeps `state.collection` in step with the open files, while there are several. */
export function keepCollectionAnalysed(): void {
  let running: AbortController | undefined;
  watch(['files', 'settings', 'model', 'ownModel', 'dismissedThemes'], () => {
    running?.abort();
    if (state.files.length < 2 || showsTables()) {
      return update({
        collection: undefined,
        comparing: undefined,
        theme: undefined,
        moreCards: 0,
      });
    }
    const { signal } = (running = new AbortController());
    update({ comparing: 0 });
    setTimeout(() => signal.aborted || void analyze(signal), state.collection ? SETTLING : 0);
  });
}
