// Asks which columns of a table are the text and the keyphrases, where training cannot tell.
import { isTable, readTable } from 'keylight/read';
import type { CorpusOptions } from 'keylight/train';
import { button, h } from '../dom.js';
import type { Picked } from '../reading/picked.js';

/** The columns of the tables among `files`. */
export async function columnsIn(files: Picked[], signal: AbortSignal): Promise<string[]> {
  const columns = new Set<string>();
  for (const { file, name } of files) {
    if (!(await isTable(file, name))) continue;
    for (const column of (await readTable(file, { name, signal })).columns) columns.add(column);
  }
  return [...columns];
}

export function columnChoice(columns: string[], use: (fields: CorpusOptions) => void): HTMLElement {
  const [text, keyphrases] = ['text-field', 'keyphrases-field'].map((id) =>
    h(
      'select',
      { id },
      new Option('Find it', ''),
      ...columns.map((name) => new Option(name, name)),
    ),
  ) as [HTMLSelectElement, HTMLSelectElement];
  const onclick = () =>
    use({ textField: text.value || undefined, keyphrasesField: keyphrases.value || undefined });
  return h(
    'div',
    { translate: 'no' },
    h('p', {}, 'Say which columns hold the text and its keyphrases.'),
    h(
      'div',
      { class: 'menus' },
      h('label', {}, 'Text', text),
      h('label', {}, 'Keyphrases', keyphrases),
      button({ class: 'button primary', onclick }, 'Train'),
    ),
  );
}
