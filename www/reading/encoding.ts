import { openDialog } from '../dialog.js';
import { h } from '../dom.js';

const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  macintosh: 'Old Mac',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-jp': 'Japanese',
  'euc-kr': 'Korean',
  'utf-8': 'Unicode',
  'utf-16le': 'Unicode',
};

/** In bytes: how far to look for a character that the encodings differ on, and what to show around it. */
const [SEARCHED, BEFORE, SHOWN] = [4_000_000, 60, 240];

async function sampleOf(file: File): Promise<Uint8Array> {
  const bytes = new Uint8Array(await file.slice(0, SEARCHED).arrayBuffer());
  const first = bytes.findIndex((byte) => byte > 0x7f);
  // An even offset, for UTF-16.
  const start = Math.max(0, first - BEFORE) & ~1;
  return bytes.subarray(start, start + SHOWN);
}

export interface EncodingAnswer {
  /** Absent if the user declined. */
  encoding?: string;
  /** Whether it holds for the other files in doubt too. */
  isForAll: boolean;
}

/** Lets the user choose an encoding by how the file's text looks in it. */
export async function askEncoding(name: string, file: File, hasOthers: boolean) {
  const sample = await sampleOf(file);
  const preview = h('p', { class: 'preview', translate: 'no', 'aria-live': 'polite' });
  const show = () =>
    (preview.textContent = new TextDecoder(menu.value).decode(sample, { stream: true }));
  const menu = h(
    'select',
    { autofocus: '', onchange: show },
    ...Object.entries(ENCODINGS).map(([label, use]) => new Option(`${use} (${label})`, label)),
  );
  const forAll = h('input', { type: 'checkbox', checked: '' });
  let encoding: string | undefined;
  const onsubmit = (event: Event) => {
    event.preventDefault();
    encoding = menu.value;
    dialog.close();
  };
  const question = `The encoding of ${name} is not certain. Choose the one that reads right.`;
  const dialog = openDialog(
    'Which encoding?',
    h(
      'form',
      { class: 'question', onsubmit },
      h('label', {}, h('span', { translate: 'no' }, question), menu),
      preview,
      hasOthers && h('label', { class: 'tick' }, forAll, 'The same for other files in doubt'),
      h('button', { class: 'button primary' }, 'Open'),
    ),
  );
  show();
  return new Promise<EncodingAnswer>((resolve) =>
    dialog.addEventListener('close', () => resolve({ encoding, isForAll: forAll.checked })),
  );
}
