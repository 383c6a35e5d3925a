// Keeps the work over a reload, in sessionStorage, which belongs to the tab.
import { notify } from './notices.js';
import { state, update, watch, type State } from './state.js';

/** Groups are stored apart, so that files too large to keep do not take the typed text with them. */
const GROUPS = {
  settings: ['settings', 'view'],
  draft: ['draft', 'draftEdits', 'readAs'],
  model: ['model', 'ownModel'],
  files: ['files', 'fileEdits', 'failures', 'opened'],
} satisfies Record<string, (keyof State)[]>;

type Group = keyof typeof GROUPS;

const groups = Object.keys(GROUPS) as Group[];
const keyOf = (group: Group) => `keylight 1 ${location.pathname} ${group}`;

function save(group: Group): boolean {
  try {
    // Were the new value refused, the old one would come back as if it were current.
    sessionStorage.removeItem(keyOf(group));
    const values = Object.fromEntries(GROUPS[group].map((key) => [key, state[key]]));
    sessionStorage.setItem(keyOf(group), JSON.stringify(values));
    return true;
  } catch {
    return false;
  }
}

/** Whether the typed text is safe. It has first claim on the space, as files can be opened again. */
function saveAll(): boolean {
  try {
    sessionStorage.removeItem(keyOf('files'));
  } catch {
    return state.draft === '';
  }
  return groups.filter(save).includes('draft');
}

export function keepSession(): void {
  for (const group of groups) {
    try {
      update(JSON.parse(sessionStorage.getItem(keyOf(group)) ?? '{}') as Partial<State>);
    } catch {
      // Storage is switched off, so there is nothing to restore.
    }
  }
  watch(['files'], () => {
    if (save('files') || state.files.length === 0) return;
    notify(
      'This is more than the tab can store, so you will have to open it again after a reload.',
    );
  });
  // Saving only on the way out keeps long texts from slowing each keystroke.
  document.addEventListener('visibilitychange', () => document.hidden && saveAll());
  addEventListener('pagehide', saveAll);
  addEventListener('beforeunload', (event) => saveAll() || event.preventDefault());
}
