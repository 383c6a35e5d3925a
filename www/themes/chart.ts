// Themes as bars: all of them in the panel, and each group's own on the desk.
import type { Group, KeyTheme } from 'keylight/collection';
import { button, h } from '../dom.js';
import { dismissButton } from '../panel/list.js';
import { state, update } from '../state.js';
import { countOf, formatNumber } from '../wording.js';
import { chooseTheme, toggleTheme } from './actions.js';
import {
  allThemes,
  chartedThemes,
  chosenTheme,
  groupColumn,
  formatShare,
  textNoun,
  THEMES_AT_ONCE,
  type ShownTheme,
} from './shown.js';

function bar(share: number, look = 'bar'): HTMLElement {
  const element = h('span', { class: look, 'aria-hidden': true });
  element.style.setProperty('--share', `${(100 * share).toFixed(1)}%`);
  return element;
}

function label({ text, parts }: ShownTheme, figures: string): HTMLElement[] {
  const merged = parts && h('small', {}, ` + ${parts.slice(1).join(' + ')}`);
  return [
    h('span', { class: 'name', translate: 'no' }, text, merged),
    h('span', { class: 'count' }, figures),
  ];
}

export function themeChart(total: number): HTMLElement {
  const themes = chartedThemes();
  if (themes.length === 0) return h('p', { class: 'note' }, 'These texts share no theme.');
  const [most, chosen] = [themes[0]?.count ?? 1, chosenTheme()?.text];
  const rows = themes.map((theme, place) => {
    const { text, count } = theme;
    const attributes = {
      class: 'theme',
      title: `${countOf(count, textNoun())} of ${formatNumber(total)}`,
      'aria-pressed': text === chosen,
      'data-key': `theme ${text}`,
      onclick: () => toggleTheme(text),
    };
    const figures = `${formatNumber(count)} · ${formatShare(count, total)}`;
    const summary = button(attributes, ...label(theme, figures), bar(count / most));
    return h('li', {}, h('div', { class: 'row' }, summary, dismissButton(text, place)));
  });
  const onclick = () => update({ moreThemes: (state.moreThemes ?? 0) + THEMES_AT_ONCE });
  return h(
    'div',
    {},
    h('ol', { class: 'themes', 'aria-label': 'Themes, from the commonest' }, ...rows),
    allThemes().length > rows.length &&
      button({ class: 'button more', 'data-key': 'more themes', onclick }, 'Show more'),
  );
}

/** Every group's bars have one scale, on which `most` is full. */
function groupChart({ name, documents, themes }: Group, total: number, most: number): HTMLElement {
  const others = total - documents;
  const row = (theme: KeyTheme) => {
    const { text, count, rest } = theme;
    const attributes = {
      class: 'theme',
      title: `${formatNumber(count)} here and ${formatNumber(rest)} elsewhere; keyness ${theme.keyness.toFixed(1)}`,
      'data-key': `group ${JSON.stringify([name, text])}`,
      onclick: () => chooseTheme(text, name),
    };
    const figures = `${formatNumber(count)} · ${formatShare(count, documents)} vs ${formatShare(rest, others)}`;
    const bars = [
      bar(count / documents / most),
      bar(Math.min(1, rest / others / most), 'bar rest'),
    ];
    return h('li', {}, button(attributes, ...label(theme, figures), ...bars));
  };
  return h(
    'section',
    {},
    h('h3', {}, `${groupColumn()}: ${name} `, h('small', {}, countOf(documents, textNoun()))),
    themes.length > 0
      ? h('ol', {}, ...themes.map(row))
      : h('p', { class: 'note' }, 'Nothing sets it apart.'),
  );
}

export function groupCharts(groups: Group[], total: number): HTMLElement {
  const shares = groups.flatMap(({ themes, documents }) =>
    themes.map(({ count }) => count / documents),
  );
  return h(
    'div',
    { class: 'comparison' },
    h('h2', {}, 'What sets each group apart'),
    h(
      'p',
      { class: 'note' },
      'Each theme’s share of the group, and in grey its share of all the others.',
    ),
    h(
      'div',
      { class: 'groups' },
      ...groups.map((group) => groupChart(group, total, Math.max(...shares))),
    ),
  );
}
