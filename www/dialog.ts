import { button, h } from './dom.js';
import { icon } from './icons.js';

/** Opens a modal dialog, which leaves the page when it closes. */
export function openDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const dialog = h(
    'dialog',
    { 'aria-labelledby': 'dialog-title', closedby: 'any', onclose: () => dialog.remove() },
    h(
      'div',
      { class: 'dialog-head' },
      h('h2', { id: 'dialog-title' }, title),
      button(
        { class: 'icon-button', 'aria-label': 'Close', onclick: () => dialog.close() },
        icon('close'),
      ),
    ),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
