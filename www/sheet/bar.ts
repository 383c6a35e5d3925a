// The line above the document: what it is, and what can be done with it.
import { closeFiles, openDocument, removeFile, replaceDraft } from '../actions.js';
import { button, byId, h } from '../dom.js';
import { icon } from '../icons.js';
import { pdfControls } from '../pdf/bar.js';
import { editsOf, openedFile, showsDraft, showsTables, state, update, watch } from '../state.js';
import type { OpenFile, State } from '../state.js';
import { countOf, formatNumber } from '../wording.js';

const MARKUPS = { text: 'Plain text', markdown: 'Markdown', html: 'HTML' };

function action(label: string, run: () => void): HTMLElement {
  const onclick = () => {
    run();
    if (showsDraft()) byId('text').focus({ preventScroll: true });
  };
  return button({ class: 'button quiet', onclick }, label);
}

const title = (text: string) => h('strong', { translate: 'no', title: text }, text);
const size = (text: string) => h('span', { class: 'size' }, text);

function fileBar(file: OpenFile) {
  const { name } = file;
  const { text, pages, unreadPages, format } = file.document;
  const unread = unreadPages ? `, ${formatNumber(unreadPages.length)} not read` : '';
  const many = state.files.length > 1;
  const onclick = () => openDocument(undefined);
  return [
    many && button({ class: 'button quiet back', onclick }, icon('back'), 'All documents'),
    title(name),
    size(
      pages?.length
        ? countOf(pages.length, format === 'pptx' ? 'slide' : 'page') + unread
        : countOf(text.length, 'character'),
    ),
    ...pdfControls(file),
    !many && action('Edit text', () => replaceDraft(`editing ${name}`, text, editsOf(name))),
    many ? action('Remove', () => removeFile(name)) : action('Close', closeFiles),
  ];
}

function tableBar() {
  const { files } = state;
  const rows = files.reduce((sum, { table }) => sum + (table?.rows.length ?? 0), 0);
  const name = files.length > 1 ? countOf(files.length, 'table') : (files[0]?.name ?? '');
  return [title(name), size(countOf(rows, 'row')), action('Close', closeFiles)];
}

export function showBar(): void {
  const detected = new Option('', 'auto');
  const readAs = h(
    'select',
    {
      'aria-label': 'Read the text as',
      onchange: () => update({ readAs: readAs.value as State['readAs'] }),
    },
    detected,
    ...Object.entries(MARKUPS).map(([value, label]) => new Option(label, value)),
  );
  const length = size('');
  const clear = action('Clear', () => replaceDraft('clearing the text', ''));

  watch(['draft', 'analysis', 'readAs'], () => {
    readAs.hidden = clear.hidden = !state.draft;
    readAs.value = state.readAs;
    const label = state.readAs === 'auto' ? MARKUPS[state.analysis?.markup ?? 'text'] : 'Detect';
    const text = state.readAs === 'auto' ? `${label} (auto)` : label;
    if (detected.text !== text) detected.text = text;
    length.textContent = state.draft && countOf(state.draft.length, 'character');
  });
  watch(['files', 'opened', 'showsText'], () => {
    const file = openedFile();
    const bar = byId('desk-bar');
    if (file) bar.replaceChildren(...fileBar(file).filter((item) => item !== false));
    else if (showsDraft()) bar.replaceChildren(title('Your text'), length, readAs, clear);
    else if (showsTables()) bar.replaceChildren(...tableBar());
    else {
      const count = title(countOf(state.files.length, 'document'));
      bar.replaceChildren(count, size('Open more to add them'), action('Close all', closeFiles));
    }
  });
}
