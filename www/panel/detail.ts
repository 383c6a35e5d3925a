import type { Document } from 'keylight/worker';
import { showMention } from '../actions.js';
import { locator } from '../analysis/locations.js';
import { button, h } from '../dom.js';
import type { Phrase } from '../phrase.js';
import { usersText } from '../state.js';
import { formatNumber } from '../wording.js';
import { contextOf } from './context.js';
import { why } from './why.js';

const MENTIONS_AT_ONCE = 5;

/** Stays open from phrase to phrase, so that their reasons can be compared. */
let showsWhy = false;

function mentionsAround(document: Document, { text, mentions }: Phrase, current: number) {
  const first = current - (current % MENTIONS_AT_ONCE);
  const last = Math.min(first + MENTIONS_AT_ONCE, mentions.length);
  const { placeOf } = locator(document);
  const items = mentions.slice(first, last).map((span, place) => {
    const index = first + place;
    const [before, words, after] = contextOf(document, span);
    const attributes = {
      'data-key': `mention ${index} ${text}`,
      'aria-current': index === current,
      onclick: () => showMention(text, index),
    };
    const where = h('span', { class: 'where' }, placeOf(span));
    const context = h('span', usersText(), before, h('b', {}, words), after);
    return h('li', {}, button(attributes, where, context));
  });
  const turn = (label: string, to: number) =>
    button(
      {
        class: 'link',
        'data-key': `${label} ${text}`,
        value: to,
        onclick: () => showMention(text, to),
      },
      label,
    );
  const shown = `${formatNumber(first + 1)}–${formatNumber(last)} of ${formatNumber(mentions.length)}`;
  const lastPage = mentions.length - 1 - ((mentions.length - 1) % MENTIONS_AT_ONCE);
  return [
    h('ol', { class: 'mentions', 'aria-label': 'Mentions in context' }, ...items),
    mentions.length > MENTIONS_AT_ONCE &&
      h(
        'div',
        { class: 'pager' },
        h('span', {}, shown),
        turn('Earlier', first ? first - MENTIONS_AT_ONCE : lastPage),
        turn('Later', last % mentions.length),
      ),
  ];
}

/** The chosen phrase's mentions in context, and why it was picked. */
export function detail(
  document: Document,
  phrase: Phrase,
  current: number,
  isExplained = showsWhy,
): HTMLElement {
  const { explanation, score } = phrase;
  const onclick = (event: Event) => {
    const details = (event.currentTarget as Element).parentElement as HTMLDetailsElement;
    event.preventDefault();
    showsWhy = details.open = !details.open;
    if (showsWhy) details.scrollIntoView({ block: 'nearest' });
  };
  return h(
    'div',
    { class: 'detail' },
    ...mentionsAround(document, phrase, current),
    explanation &&
      h(
        'details',
        { open: isExplained ? '' : undefined },
        h('summary', { 'data-key': `why ${phrase.text}`, onclick }, 'Why this phrase?'),
        why(score, explanation),
      ),
  );
}
