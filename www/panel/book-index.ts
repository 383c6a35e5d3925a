import { choose, showMention } from '../actions.js';
import { locator } from '../analysis/locations.js';
import { button, h } from '../dom.js';
import { chosen, type Analysis } from '../state.js';
import { formatNumber } from '../wording.js';
import { indexEntries, type PlaceRange } from './index-entries.js';

/** An entry shows this many places at a time, and moves on with the current mention. */
const RUNS_AT_ONCE = 12;

function entry(text: string, runs: PlaceRange[], unit: string): HTMLElement {
  const choice = chosen();
  const current =
    choice?.phrase.text === text ? runs.findLastIndex((run) => run.mention <= choice.mention) : -1;
  const first = current < 0 ? 0 : current - (current % RUNS_AT_ONCE);
  const place = (label: string, name: string, index: number) =>
    button(
      {
        class: 'place',
        'aria-label': `${text}, ${name}`,
        'aria-current': index === current,
        'data-key': `place ${index} ${text}`,
        value: runs[index]?.mention,
        onclick: () => showMention(text, runs[index]?.mention ?? 0),
      },
      label,
    );
  const rest = runs.length - first - RUNS_AT_ONCE;
  const [earlier, more] = [`${formatNumber(first)} earlier`, `${formatNumber(rest)} more`];
  return h(
    'li',
    {},
    button({ class: 'term', 'data-key': `term ${text}`, onclick: () => choose(text) }, text),
    first > 0 && place(earlier, earlier, first - 1),
    ...runs
      .slice(first, first + RUNS_AT_ONCE)
      .map(({ label }, index) => place(label, `${unit} ${label}`, first + index)),
    rest > 0 && place(more, more, first + RUNS_AT_ONCE),
  );
}

/** A back-of-book index. */
export function bookIndex(analysis: Analysis): HTMLElement {
  const { unit } = locator(analysis.document);
  const letters = new Map<string, HTMLElement>();
  for (const { text, letter, runs } of indexEntries(analysis)) {
    const entries = letters.get(letter) ?? h('ul', { translate: 'no', lang: analysis.language });
    letters.set(letter, entries);
    entries.append(entry(text, runs, unit));
  }
  return h(
    'div',
    { class: 'book-index' },
    h('p', { class: 'note' }, `Numbers are ${unit}s.`),
    ...Array.from(letters, ([letter, entries]) => h('div', {}, h('h3', {}, letter), entries)),
  );
}
