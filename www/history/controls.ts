// The Undo and Redo buttons, and their keys. They stand in for the text box's own undo.
import { byId } from '../dom.js';
import { icon } from '../icons.js';
import { state, watch } from '../state.js';
import { redo, undo } from './index.js';

function commandOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // A layout in another script keeps the shortcuts where the Latin letters would be.
  const letter = (/^\p{ASCII}$/u.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (letter === 'z') return shiftKey ? redo : undo;
  return letter === 'y' && ctrlKey ? redo : undefined;
}

function showButton(id: 'undo' | 'redo', verb: string, steps: 'past' | 'future', run: () => void) {
  const control = byId(id);
  control.append(icon(id));
  control.addEventListener('click', run);
  watch([steps], () => {
    const step = state[steps].at(-1);
    // Unlike `disabled`, this keeps the focus on the button after its last step.
    control.setAttribute('aria-disabled', String(!step));
    control.setAttribute('aria-label', (control.title = step ? `${verb} ${step.label}` : verb));
  });
}

export function offerUndo(): void {
  showButton('undo', 'Undo', 'past', undo);
  showButton('redo', 'Redo', 'future', redo);
  addEventListener('keydown', (event) => {
    const command = commandOf(event);
    if (!command || event.isComposing || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    command();
  });
  // From the browser's menus, or a phone's gesture.
  byId('editor').addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    (event.inputType === 'historyUndo' ? undo : redo)();
  });
}
