import { analyzeCollection } from 'keylight/collection';
import { chosenModel } from '../models/choice.js';
import { showsOverview, state, update, watch } from '../state.js';
import { messageOf } from '../wording.js';

/** Milliseconds for a slider to come to rest, as each new start ends a worker. */
const SETTLING = 150;

async function analyze(signal: AbortSignal): Promise<void> {
  const items = state.files.map(({ name, document }) => ({ id: name, input: document }));
  const onProgress = (done: number, total: number) => {
    if (!signal.aborted) update({ comparing: done / total });
  };
  const options = { ...state.settings, ignore: state.fileEdits.dismissed, signal, onProgress };
  const outcome = await analyzeCollection(items, { ...options, model: chosenModel() }).catch(
    messageOf,
  );
  if (!signal.aborted) update({ collection: outcome, comparing: undefined });
}

/** Keeps `state.collection` in step with the open files, whenever their overview shows. */
export function keepCollectionAnalysed(): void {
  let running: AbortController | undefined;
  let stale = true;

  function catchUp() {
    if (!stale || !showsOverview()) return;
    stale = false;
    const { signal } = (running = new AbortController());
    update({ comparing: 0 });
    setTimeout(() => signal.aborted || void analyze(signal), state.collection ? SETTLING : 0);
  }

  watch(['files', 'settings', 'model', 'ownModel', 'fileEdits'], () => {
    running?.abort();
    stale = true;
    catchUp();
  });
  watch(['opened'], catchUp);
}
