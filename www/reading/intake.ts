// The ways in for text besides typing: the file inputs, dropping, and pasting anywhere.
import { replaceDraft } from '../actions.js';
import { byId } from '../dom.js';
import { notify } from '../notices.js';
import { messageOf } from '../wording.js';

function open(choices: (File | FileSystemEntry)[]): void {
  if (choices.length === 0) return;
  import('./open.js')
    .then(({ openFiles }) => openFiles(choices))
    .catch((error: unknown) => notify(messageOf(error)));
}

function acceptDrops(): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  const invite = (on: boolean) => document.body.classList.toggle('dropping', on);
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    invite(true);
  });
  addEventListener('dragleave', (event) => event.relatedTarget ?? invite(false));
  addEventListener('drop', (event) => {
    invite(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    // The items can be read only during the event.
    const choices = Array.from(event.dataTransfer?.items ?? [], (item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? entry : item.getAsFile();
    });
    open(choices.filter((choice) => choice !== null));
  });
}

function acceptPastes(): void {
  addEventListener('paste', (event) => {
    if (document.querySelector('dialog[open]')) return;
    // Word puts a picture of the selection beside the text, so text goes first.
    const text = event.clipboardData?.getData('text/plain');
    if (!text) open(Array.from(event.clipboardData?.files ?? []));
    else if (!(event.target instanceof HTMLTextAreaElement)) replaceDraft('pasting', text);
  });
}

export function acceptInput(): void {
  for (const id of ['file-input', 'folder-input']) {
    const input = byId(id) as HTMLInputElement;
    input.addEventListener('change', () => {
      open(Array.from(input.files ?? []));
      // Otherwise choosing the same file again would fire no event.
      input.value = '';
    });
  }
  acceptDrops();
  acceptPastes();
}
