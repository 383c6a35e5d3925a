import { choose } from '../actions.js';
import { dismissPhrase } from '../corrections.js';
import { button, firstClick, h } from '../dom.js';
import { icon } from '../icons.js';
import type { Phrase } from '../phrase.js';
import { chosen, usersText, type Analysis } from '../state.js';
import { countOf, formatNumber, percent } from '../wording.js';
import { detail } from './detail.js';
import { cardLeftOpen } from './open-cards.js';

export function meter(share: number): HTMLElement {
  const element = h('span', { class: 'meter', 'aria-hidden': true });
  element.style.setProperty('--share', percent(share));
  return element;
}

/** `place` is its key, so that its focus passes to the phrase that moves up. */
export function dismissButton(text: string, place: number): HTMLElement {
  const attributes = {
    class: 'icon-button dismiss',
    title: 'Dismiss',
    'aria-label': `Dismiss ${text}`,
    'data-key': `dismiss ${place}`,
    onclick: firstClick(() => dismissPhrase(text)),
  };
  return button(attributes, icon('dismiss'));
}

export function phraseRow(phrase: Phrase, place: number, rank?: number): HTMLElement {
  const { text, tier, score, mentions } = phrase;
  const verdict = tier === 'added' ? 'added by you' : `score ${percent(score)}`;
  const attributes = {
    class: 'phrase',
    title: `${countOf(mentions.length, 'mention')}, ${verdict}`,
    'data-key': `phrase ${text}`,
    'aria-expanded': chosen()?.phrase === phrase,
    onclick: () => choose(text),
  };
  const summary = button(
    attributes,
    h('span', { class: 'rank', 'aria-hidden': true }, tier === 'added' ? '+' : rank?.toString()),
    h('span', { class: 'name', ...usersText() }, h('span', { class: tier }, text)),
    h('span', { class: 'count', 'aria-hidden': true }, `${formatNumber(mentions.length)}×`),
    tier !== 'added' && meter(score),
  );
  return h('div', { class: 'row' }, summary, dismissButton(text, place));
}

export function list({ phrases, document }: Analysis): HTMLElement {
  const choice = chosen();
  const added = phrases.filter(({ tier }) => tier === 'added').length;
  const items = phrases.map((phrase, place) => {
    const open = phrase === choice?.phrase;
    const earlier = cardLeftOpen(phrase.text);
    return h(
      'li',
      { class: open ? 'card' : earlier && 'earlier', 'data-text': phrase.text },
      phraseRow(phrase, place, place + 1 - added),
      open
        ? detail(document, phrase, choice.mention)
        : earlier && detail(document, phrase, earlier.mention, earlier.showsWhy),
    );
  });
  return h('ol', { class: 'phrases', 'aria-label': 'Keyphrases, best first' }, ...items);
}
