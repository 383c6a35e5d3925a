// Keeps the work and its history over a reload, in sessionStorage, which belongs to the tab.
import { addToNotice } from '../notices.js';
import { currentPlace } from '../sheet/index.js';
import { state, update, watch, type State } from '../state.js';
import { packHistory, unpackHistory, withoutKeys } from './history.js';
import { savedByFirstRelease } from './migration.js';
import { forget, load, store } from './storage.js';

/** Groups are stored apart, so that files too large to keep do not take the typed text with them. */
const GROUPS = {
  settings: ['settings', 'view'],
  draft: ['draft', 'draftEdits', 'readAs'],
  model: ['model', 'ownModel'],
  files: [
    'files',
    'fileEdits',
    'dismissedThemes',
    'mergedThemes',
    'textColumn',
    'compareBy',
    'countsOnce',
    'failures',
    'opened',
  ],
} satisfies Record<string, (keyof State)[]>;

type Group = keyof typeof GROUPS;

const groups = Object.keys(GROUPS) as Group[];

const save = (group: Group) =>
  store(group, Object.fromEntries(GROUPS[group].map((key) => [key, state[key]])));

const hasCorrectedFiles = () =>
  state.dismissedThemes.length + state.mergedThemes.length > 0 ||
  Object.values(state.fileEdits).some(({ added, dismissed }) => added.length + dismissed.length);

/** What cannot be opened again has first claim on the space. `isSafe` says that all of it fitted. */
function saveAll(): { isSafe: boolean; hasFiles: boolean } {
  forget();
  const [past, future] = [state.past, state.future].map((steps) =>
    withoutKeys(steps, GROUPS.files),
  );
  save('settings');
  const draft = save('draft') || state.draft === '';
  const model = save('model') || !state.ownModel;
  const history = draft && store('history', packHistory([], past, future));
  const files = save('files');
  if (draft && files) store('history', packHistory(state.files, state.past, state.future));
  if (files) store('place', currentPlace());
  const isSafe = draft && model && (history || !past?.length) && (files || !hasCorrectedFiles());
  return { isSafe, hasFiles: files };
}

/** Restores the work, and gives the offset in its text that the user was reading. */
export function restoreSession(): number {
  const saved = Object.assign(
    savedByFirstRelease(),
    ...groups.map((group) => load(group)),
  ) as Partial<State>;
  update({
    ...saved,
    settings: { ...state.settings, ...saved.settings },
    ...unpackHistory(saved.files ?? [], load('history')),
  });
  return Number(load('place') ?? 0);
}

export function keepSession(): void {
  const warn = () => {
    if (state.files.length === 0 || saveAll().hasFiles) return;
    addToNotice('This is more than the tab can store: after a reload you must open it again.');
  };
  // After any message of the change itself, which the warning joins.
  watch(['files'], () => queueMicrotask(warn));
  // Saving only on the way out keeps long texts from slowing each keystroke.
  document.addEventListener('visibilitychange', () => document.hidden && saveAll());
  addEventListener('pagehide', saveAll);
  addEventListener('beforeunload', (event) => saveAll().isSafe || event.preventDefault());
}
