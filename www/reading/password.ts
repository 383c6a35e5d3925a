import { openDialog } from '../dialog.js';
import { h } from '../dom.js';

/** The password that the user gives, or nothing if they decline. */
export function askPassword(name: string, wasWrong: boolean): Promise<string | undefined> {
  return new Promise((resolve) => {
    const input = h('input', {
      type: 'password',
      autocomplete: 'off',
      autofocus: '',
      required: '',
    });
    const onsubmit = (event: Event) => {
      event.preventDefault();
      resolve(input.value);
      dialog.close();
    };
    const dialog = openDialog(
      'This file is locked',
      h(
        'form',
        { class: 'question', onsubmit },
        h('label', {}, h('span', { translate: 'no' }, `Password for ${name}`), input),
        wasWrong && h('p', { class: 'problem', role: 'alert' }, 'That password did not open it.'),
        h('button', { class: 'button primary' }, 'Unlock'),
      ),
    );
    dialog.addEventListener('close', () => resolve(undefined));
  });
}
