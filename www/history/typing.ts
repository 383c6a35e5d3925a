// Edits in the text box. The keystrokes of a sentence, or of one deletion, make a single step.
import { NO_EDITS, state, type HistoryStep } from '../state.js';
import { change, put } from './index.js';
import { difference, isVersionOf, spliced, type Splice } from './splice.js';

/** By the `inputType` of the event. Only the first two run on from key to key. */
const LABELS: [inputType: RegExp, label: string][] = [
  [/^insert(?:Text|LineBreak|Paragraph)|Composition/, 'typing'],
  [/^delete(?:Content|Word)/, 'deleting'],
  [/Paste/, 'pasting'],
];
const RUNNING = ['typing', 'deleting'];
const SENTENCE_END = /(?:\n|[.!?] |[。！？])$/;
/** Characters. Replacing fewer is no cause for a message. */
const NOTABLE = 40;

/** The step that the next keystroke may join. */
let open: HistoryStep | undefined;

/** The next keystroke starts a step of its own. */
export function endTyping(): void {
  open = undefined;
}

function stepToJoin(label: string, edit: Splice): Required<HistoryStep> | undefined {
  if (!open?.splice || open !== state.past.at(-1) || state.future.length > 0) return undefined;
  const { splice } = open;
  const touches = edit.start <= splice.end && edit.end >= splice.start;
  return touches && open.label === label ? { ...open, splice } : undefined;
}

export function recordEdit(draft: string, caret: number, event: InputEvent): void {
  const before = state.draft;
  const label = LABELS.find(([pattern]) => pattern.test(event.inputType))?.[1] ?? 'editing';
  // Among repeated letters, only the caret tells where the edit was.
  const edit = difference(before, draft, caret - Math.max(0, draft.length - before.length));
  const joined = stepToJoin(label, edit);
  // Corrections belong to a text, so they go with it.
  const isOther = !isVersionOf(before, draft) && !(joined && label === 'typing');
  const changes = isOther ? { draft, draftEdits: NO_EDITS } : { draft };
  if (joined) {
    const from = Math.min(edit.start, joined.splice.start);
    const splice = structuredClone(difference(draft, spliced(before, joined.splice), from));
    const values = isOther ? { draftEdits: state.draftEdits, ...joined.values } : joined.values;
    put(changes, [...state.past.slice(0, -1), { label, values, splice }]);
  } else {
    const notice = draft ? 'This replaced your earlier text.' : 'Text cleared.';
    change(label, changes, isOther && before.length > NOTABLE ? notice : undefined, edit.start);
  }
  const closes =
    label === 'typing' && SENTENCE_END.test(draft.slice(Math.max(0, caret - 2), caret));
  open = RUNNING.includes(label) && (event.isComposing || !closes) ? state.past.at(-1) : undefined;
}
