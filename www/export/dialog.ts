import { openDialog } from '../dialog.js';
import { button, h } from '../dom.js';
import { save } from '../save.js';
import type { Format } from './format.js';

function download(format: Format, stem: string): string {
  // Without a byte order mark, Excel reads CSV in the system's own code page.
  const mark = format.type === 'text/csv' ? '\ufeff' : '';
  const name = stem ? `${stem}-${format.ending}` : format.ending;
  save(new Blob([mark, format.write()], { type: format.type }), name);
  return `Downloaded ${name}`;
}

async function copy(format: Format): Promise<string> {
  try {
    await navigator.clipboard.writeText(format.write());
    return `Copied: ${format.label}`;
  } catch {
    return 'The browser would not let the page copy. Download it instead.';
  }
}

export function offerFormats(formats: Format[], stem = '', scope = ''): void {
  const status = h('p', { class: 'note outcome', role: 'status' });
  const report = (message: string) => void (status.textContent = message);
  const rows = formats.map((format) => {
    const action = (verb: string, onclick: () => void) =>
      button({ class: 'button', 'aria-label': `${verb} ${format.label}`, onclick }, verb);
    return h(
      'li',
      {},
      h('div', {}, h('strong', {}, format.label), h('span', {}, format.hint)),
      action('Copy', () => void copy(format).then(report)),
      action('Download', () => report(download(format, stem))),
    );
  });
  openDialog(
    'Export',
    h('p', { class: 'note scope', translate: 'no' }, scope),
    h('ul', { class: 'formats' }, ...rows),
    status,
  );
}
