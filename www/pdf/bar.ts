// A PDF's part of the bar above the document. It is in the first load, as a reload brings back PDFs' text.
import { button, byId } from '../dom.js';
import { notify } from '../notices.js';
import { state, update, type OpenFile } from '../state.js';

function switchView({ name, pdf }: OpenFile): void {
  if (pdf) {
    update({ showsText: !state.showsText });
    // The bar has been drawn again.
    byId('pdf-switch').focus();
  } else {
    const choose = { label: 'Open it', run: () => byId('file-input').click() };
    notify(
      `A reload keeps only the text of ${name}. Open the file again to see its pages.`,
      choose,
    );
  }
}

export function pdfControls(file: OpenFile): HTMLElement[] {
  if (file.document.format !== 'pdf') return [];
  const zoom = state.showsText ? undefined : file.pdf?.controls;
  const attributes = { id: 'pdf-switch', class: 'button quiet', onclick: () => switchView(file) };
  const toggle = button(attributes, zoom ? 'Show text' : 'Show pages');
  return zoom ? [zoom, toggle] : [toggle];
}
