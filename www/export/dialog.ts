import { openDialog } from '../dialog.js';
import { button, h } from '../dom.js';
import { save } from '../save.js';
import { messageOf } from '../wording.js';
import type { FileFormat, Format } from './format.js';

function fileOf(format: Format): Blob {
  // Without a byte order mark, Excel reads CSV in the system's own code page.
  const mark = format.type === 'text/csv' ? '\ufeff' : '';
  return new Blob([mark, format.write()], { type: format.type });
}

async function download(format: Format | FileFormat, stem: string): Promise<string> {
  const name = stem ? `${stem}-${format.ending}` : format.ending;
  save('make' in format ? await format.make() : fileOf(format), name);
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

export function offerFormats(formats: (Format | FileFormat)[], stem = '', scope = ''): void {
  const status = h('p', { class: 'note outcome', role: 'status' });
  const report = (message: string) => void (status.textContent = message);
  const rows = formats.map((format) => {
    const action = (verb: string, onclick: () => void) =>
      button({ class: 'button', 'aria-label': `${verb} ${format.label}`, onclick }, verb);
    return h(
      'li',
      {},
      h('div', {}, h('strong', {}, format.label), h('span', {}, format.hint)),
      'write' in format && action('Copy', () => void copy(format).then(report)),
      action('Download', () => {
        report(`Preparing: ${format.label}`);
        void download(format, stem).catch(messageOf).then(report);
      }),
    );
  });
  openDialog(
    'Export',
    h('p', { class: 'note scope', translate: 'no' }, scope),
    h('ul', { class: 'formats' }, ...rows),
    status,
  );
}
