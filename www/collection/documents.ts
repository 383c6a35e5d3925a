import type { AnalyzedDocument } from 'keylight/collection';
import { openDocument, removeFile } from '../actions.js';
import { button, firstClick, h, keyedButton } from '../dom.js';
import { icon } from '../icons.js';
import { editsOf, state, update } from '../state.js';
import { toggleTheme } from '../themes/actions.js';
import { themeHeading } from '../themes/controls.js';
import { quotation } from '../themes/rows.js';
import { formatNumber, notOpened } from '../wording.js';
import type { Narrowed } from './narrowed.js';

const RELATED_SHOWN = 3;
const CARDS_AT_ONCE = 60;

function opener(id: string, label: string, key: string, themeWords?: string): HTMLElement {
  const onclick = () => openDocument(id, themeWords);
  return button({ class: 'opener', 'data-key': `${key} ${id}`, value: themeWords, onclick }, label);
}

function card(
  entry: AnalyzedDocument,
  shared: Set<string>,
  titleOf: (id: string) => string,
  mention?: HTMLElement,
): HTMLElement {
  const { id, tags, related, error } = entry;
  const chips = tags.map(({ text }) => {
    const attributes = {
      class: 'chip shared',
      'aria-pressed': text === state.theme,
      'data-key': `tag ${text} ${id}`,
      onclick: () => toggleTheme(text),
    };
    const look = editsOf(id).added.includes(text) ? 'chip added' : 'chip';
    return shared.has(text) ? button(attributes, text) : h('span', { class: look }, text);
  });
  const links = related.slice(0, RELATED_SHOWN).map((other) => {
    const reason = h('span', {}, other.shared.slice(0, 3).join(', '));
    return h('li', {}, opener(other.id, titleOf(other.id), `from ${id}`), reason);
  });
  const remove = {
    class: 'icon-button remove',
    title: 'Remove',
    'aria-label': `Remove ${id}`,
    'data-key': `remove ${id}`,
    onclick: firstClick(() => removeFile(id)),
  };
  return h(
    'li',
    {},
    h(
      'h2',
      {},
      opener(id, titleOf(id), 'open', mention?.querySelector('mark')?.textContent ?? undefined),
    ),
    button(remove, icon('close')),
    titleOf(id) !== id && h('p', { class: 'file-name' }, id),
    mention,
    error
      ? h('p', { class: 'problem' }, error.message)
      : h('div', { class: 'chips' }, ...(chips.length ? chips : ['No phrases'])),
    links.length > 0 &&
      h('div', { class: 'related' }, h('h3', {}, 'Related'), h('ul', {}, ...links)),
  );
}

export function failures(): HTMLElement | false {
  const items = state.failures.map(({ message }) => h('li', {}, message));
  const open = items.length <= 3 ? '' : undefined;
  return (
    items.length > 0 &&
    h(
      'details',
      { class: 'failures', open },
      h('summary', {}, notOpened(state.failures)),
      h('ul', {}, ...items),
    )
  );
}

/** A card for each document. They are those of the chosen theme, if there is one. */
export function documentCards({ documents, themes, theme, mentions }: Narrowed): HTMLElement {
  const shared = new Set(themes.map(({ text }) => text));
  const titles = new Map(state.files.map(({ name, document }) => [name, document.title]));
  const quoted = (id: string) => {
    const mention = mentions.get(id);
    return mention && quotation(state.texts?.all[mention.document]?.input ?? '', mention);
  };
  const cards = documents
    .slice(0, CARDS_AT_ONCE + (state.moreCards ?? 0))
    .map((entry) => card(entry, shared, (id) => titles.get(id) || id, quoted(entry.id)));
  const hidden = documents.length - cards.length;
  return h(
    'div',
    {},
    theme && themeHeading(theme, documents.length),
    h('ul', { class: 'cards' }, ...cards),
    hidden > 0 &&
      keyedButton(`Show more (${formatNumber(hidden)} left)`, 'more', () =>
        update({ moreCards: (state.moreCards ?? 0) + CARDS_AT_ONCE }),
      ),
  );
}
