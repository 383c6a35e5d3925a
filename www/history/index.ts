// The one history of the user's work. Every change of `Work` goes through here, and can be undone.
import { announce, notify } from '../notices.js';
import { NO_RESULTS, state, update, type HistoryStep, type Work } from '../state.js';
import { difference, isVersionOf, spliced } from './splice.js';

/** The message that offers to undo the latest step. It goes when that is no longer the latest. */
let offer: HTMLElement | undefined;

/** The step that leads back from `changes` to the work as it is now. */
function stepBack(label: string, { draft, ...others }: Partial<Work>, from?: number): HistoryStep {
  const keys = Object.keys(others) as (keyof Work)[];
  const values = Object.fromEntries(keys.map((key) => [key, state[key]]));
  if (draft === undefined || draft === state.draft) return { label, values };
  // A copy, because a slice would keep the whole of the old draft in memory.
  return { label, values, splice: structuredClone(difference(draft, state.draft, from)) };
}

export function put(changes: Partial<Work>, past: HistoryStep[], future: HistoryStep[] = []): void {
  const { files, opened, draft } = { ...state, ...changes };
  const isSameText =
    files === state.files && opened === state.opened && isVersionOf(state.draft, draft);
  update({ ...(!isSameText && NO_RESULTS), ...changes, past, future });
}

/** Makes one step of `changes`. `label` completes "Undo …"; `notice` is shown with that offer. */
export function change(label: string, changes: Partial<Work>, notice?: string, from?: number) {
  const keys = Object.keys(changes) as (keyof Work)[];
  if (keys.every((key) => changes[key] === state[key])) return;
  offer?.remove();
  put(changes, [...state.past, stepBack(label, changes, from)]);
  if (notice) offer = notify(notice, { label: 'Undo', run: undo });
}

/** Takes the nearest of `steps`, and gives its changes and the step that leads back. */
function take(steps: HistoryStep[], verb: string) {
  const step = steps.at(-1);
  if (!step) return undefined;
  const { label, values, splice } = step;
  const changes = splice ? { ...values, draft: spliced(state.draft, splice) } : values;
  offer?.remove();
  announce(`${verb} ${label}`);
  update({ editedAt: splice?.start });
  return { changes, back: stepBack(label, changes, splice?.start) };
}

export function undo(): void {
  const taken = take(state.past, 'Undid');
  if (taken) put(taken.changes, state.past.slice(0, -1), [...state.future, taken.back]);
}

export function redo(): void {
  const taken = take(state.future, 'Redid');
  if (taken) put(taken.changes, [...state.past, taken.back], state.future.slice(0, -1));
}
