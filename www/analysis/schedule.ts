import { cardOf } from '../collection/shown.js';
import { byId } from '../dom.js';
import { openedFile, showsDraft, showsPost, state, update, watch, type State } from '../state.js';
import { messageOf } from '../wording.js';
import { analyze, extractor } from './analyze.js';

/** Milliseconds between a keystroke and the analysis: longer texts are analysed less often. */
const pauseFor = (text: string) => Math.min(120 + text.length / 2000, 1000);

const subject = () => openedFile() ?? (showsDraft() && state.draft.trim() ? 'draft' : undefined);

/** A post's phrases come from the comparison of all documents. */
function awaitsComparison(): boolean {
  if (!showsPost()) return false;
  if (state.comparing !== undefined) return true;
  return typeof state.collection !== 'string' && !cardOf(state.opened ?? '');
}

/** Keeps `state.analysis` current. Aborting would end the worker, so changes wait their turn. */
export function keepAnalysing(): void {
  let stale = false;
  let running = false;
  let timer: number | undefined;

  function showBusy() {
    const isComparing = (state.comparing ?? state.counting) !== undefined || awaitsComparison();
    const busy = running || timer !== undefined || isComparing;
    byId('results').setAttribute('aria-busy', String(busy));
    update({ busy });
  }

  async function run() {
    clearTimeout(timer);
    timer = undefined;
    stale = true;
    if (running) return;
    running = true;
    showBusy();
    while (stale) {
      stale = false;
      if (awaitsComparison()) break;
      const started = subject();
      const outcome: Partial<State> = { analysis: undefined, problem: undefined };
      try {
        if (started) outcome.analysis = await analyze();
      } catch (error) {
        outcome.problem = messageOf(error);
      }
      if (started === subject()) update(outcome);
    }
    running = false;
    showBusy();
  }

  watch(
    ['files', 'opened', 'settings', 'model', 'ownModel', 'readAs', 'draftEdits', 'fileEdits'],
    () => void run(),
  );
  watch(['collection'], () => showsPost() && void run());
  watch(['comparing', 'counting'], showBusy);
  watch(['draft'], () => {
    if (!state.analysis || !subject()) return void run();
    timer ??= window.setTimeout(() => void run(), pauseFor(state.draft));
    showBusy();
  });
  // The model loads while the user is still reaching for their text.
  extractor().catch((error: unknown) => update({ problem: messageOf(error) }));
}
