import type { AnalyzedDocument, CollectionAnalysis } from 'keylight/collection';
import { switchText } from '../actions.js';
import { button, h } from '../dom.js';
import { state, update } from '../state.js';
import { countOf, formatNumber } from '../wording.js';
import { toggleTheme } from './themes.js';

const RELATED_SHOWN = 3;
const CARDS_AT_ONCE = 60;

function opener(id: string, label: string, key: string): HTMLElement {
  const onclick = () => switchText({ opened: id });
  return button({ class: 'opener', 'data-key': `${key} ${id}`, onclick }, label);
}

function card(
  entry: AnalyzedDocument,
  shared: Set<string>,
  titleOf: (id: string) => string,
): HTMLElement {
  const { id, tags, related, error } = entry;
  const chips = tags.map(({ text }) => {
    const attributes = {
      class: 'chip shared',
      'aria-pressed': text === state.theme,
      'data-key': `tag ${text} ${id}`,
      onclick: () => toggleTheme(text),
    };
    return shared.has(text) ? button(attributes, text) : h('span', { class: 'chip' }, text);
  });
  const links = related.slice(0, RELATED_SHOWN).map((other) => {
    const reason = h('span', {}, other.shared.slice(0, 3).join(', '));
    return h('li', {}, opener(other.id, titleOf(other.id), `from ${id}`), reason);
  });
  return h(
    'li',
    {},
    h('h2', {}, opener(id, titleOf(id), 'open')),
    titleOf(id) !== id && h('p', { class: 'file-name' }, id),
    error
      ? h('p', { class: 'problem' }, error.message)
      : h('div', { class: 'chips' }, ...(chips.length ? chips : ['No phrases'])),
    links.length > 0 &&
      h('div', { class: 'related' }, h('h3', {}, 'Related'), h('ul', {}, ...links)),
  );
}

export function failures(): HTMLElement | false {
  const items = state.failures.map((message) => h('li', {}, message));
  const open = items.length <= 3 ? '' : undefined;
  return (
    items.length > 0 &&
    h('details', { class: 'failures', open }, h('summary', {}, 'Not opened'), h('ul', {}, ...items))
  );
}

/** A card for each document, or for each that has the chosen theme. */
export function documentCards({ documents, themes }: CollectionAnalysis): HTMLElement {
  const theme = themes.find(({ text }) => text === state.theme);
  const members = new Set(theme?.documents);
  const matching = theme ? documents.filter(({ id }) => members.has(id)) : documents;
  const shared = new Set(themes.map(({ text }) => text));
  const titles = new Map(documents.map(({ id, title }) => [id, title]));
  const cards = matching
    .slice(0, CARDS_AT_ONCE + (state.moreCards ?? 0))
    .map((entry) => card(entry, shared, (id) => titles.get(id) || id));
  const hidden = matching.length - cards.length;
  const action = (label: string, key: string, onclick: () => void) =>
    button({ class: 'button', 'data-key': key, onclick }, label);
  return h(
    'div',
    {},
    theme &&
      h(
        'p',
        { class: 'filter' },
        h('span', {}, `${countOf(matching.length, 'document')} on `, h('b', {}, theme.text)),
        action('Show all', 'all', () => update({ theme: undefined })),
      ),
    h('ul', { class: 'cards' }, ...cards),
    hidden > 0 &&
      action(`Show more (${formatNumber(hidden)} left)`, 'more', () =>
        update({ moreCards: (state.moreCards ?? 0) + CARDS_AT_ONCE }),
      ),
  );
}
