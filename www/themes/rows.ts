// A table's rows on the desk: those that mention the chosen theme, or else its groups or its first ones.
import { contextOf, type Input, type ThemeMention } from 'keylight/collection';
import type { Span } from 'keylight/read';
import { button, h } from '../dom.js';
import { state, update } from '../state.js';
import { formatNumber } from '../wording.js';
import { groupCharts } from './chart.js';
import { themeHeading } from './controls.js';
import { chosenTheme, counted, groupColumn, shownGroups } from './shown.js';
import type { CountedText } from './types.js';

const ROWS_AT_ONCE = 60;
/** Characters on each side of a mention. Most answers fit whole. */
export const REACH = 160;

export function quotation(input: Input, mention: Span): HTMLElement {
  const [before, words, after] = contextOf(input, mention, REACH);
  return h(
    'p',
    { class: 'quotation' },
    before,
    words && h('mark', { class: 'high' }, words),
    after,
  );
}

function rowList(mentions: ThemeMention[], total: number): HTMLElement {
  const column = groupColumn();
  const items = mentions.map((mention) => {
    const text = state.texts?.all[mention.document] as CountedText;
    const group = column && text.valueIn(column);
    const source = h('p', { class: 'file-name' }, text.label, group && ` · ${column}: ${group}`);
    return h('li', {}, quotation(text.input, mention), source);
  });
  const onclick = () => update({ moreCards: (state.moreCards ?? 0) + ROWS_AT_ONCE });
  const more = `Show more (${formatNumber(total - items.length)} left)`;
  return h(
    'div',
    {},
    h('ul', { class: 'rows' }, ...items),
    total > items.length && button({ class: 'button', 'data-key': 'more', onclick }, more),
  );
}

export function tableRows(): HTMLElement {
  const [theme, groups, texts] = [chosenTheme(), shownGroups(), state.texts?.all ?? []];
  const shown = ROWS_AT_ONCE + (state.moreCards ?? 0);
  if (theme) {
    const list = rowList(theme.mentions.slice(0, shown), theme.count);
    return h('div', {}, themeHeading(theme.text, theme.count), list);
  }
  if (groups.length > 0) return groupCharts(groups, counted()?.documents ?? 0);
  if (texts.length === 0) {
    return h('p', { class: 'note' }, 'Choose the column that holds the text.');
  }
  const filled = [...texts.keys()].filter((at) => texts[at]?.input.text);
  const openings = filled.slice(0, shown).map((document) => ({ document, start: 0, end: 0 }));
  return rowList(openings, filled.length);
}
