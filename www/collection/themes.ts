import type { CollectionAnalysis } from 'keylight/collection';
import { button, h } from '../dom.js';
import { dismissButton, meter } from '../panel/list.js';
import { state, update } from '../state.js';
import { countOf, formatNumber } from '../wording.js';

/** The rest are in the exports, and on the documents' cards. */
const THEMES_SHOWN = 100;

export function toggleTheme(text: string): void {
  update({ theme: state.theme === text ? undefined : text, moreCards: 0 });
}

/** The phrases that documents share. Choosing one narrows the overview to its documents. */
export function themeList(collection: CollectionAnalysis): HTMLElement {
  const { themes } = collection;
  if (themes.length === 0) {
    return h('p', { class: 'note' }, 'These documents share no phrase. Try Tags, or more phrases.');
  }
  const rows = themes.slice(0, THEMES_SHOWN).map(({ text, documents }, place) => {
    const attributes = {
      class: 'phrase',
      'aria-pressed': text === state.theme,
      'data-key': `theme ${text}`,
      onclick: () => toggleTheme(text),
    };
    const theme = button(
      attributes,
      h('span', { class: 'name', translate: 'no' }, h('span', { class: 'middle' }, text)),
      h('span', { class: 'count' }, countOf(documents.length, 'document')),
      meter(documents.length / collection.documents.length),
    );
    return h('li', {}, h('div', { class: 'row' }, theme, dismissButton(text, place)));
  });
  const rest = themes.length - rows.length;
  return h(
    'div',
    {},
    h('ol', { class: 'themes' }, ...rows),
    rest > 0 && h('p', { class: 'note' }, `The export has ${formatNumber(rest)} more.`),
  );
}
