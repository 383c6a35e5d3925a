import { choose, dismissPhrase } from '../actions.js';
import { button, h } from '../dom.js';
import { icon } from '../icons.js';
import { chosen, type Analysis, type Phrase } from '../state.js';
import { countOf, formatNumber, percent } from '../wording.js';
import { detail } from './detail.js';

/** `place` keys the Dismiss button, so that its focus passes to the phrase that moves up. */
export function phraseRow(phrase: Phrase, place: number, rank?: number): HTMLElement {
  const { text, tier, score, mentions } = phrase;
  const meter = h('span', { class: 'meter', 'aria-hidden': true });
  meter.style.setProperty('--score', percent(score));
  const verdict = tier === 'added' ? 'added by you' : `score ${percent(score)}`;
  const summary = `${countOf(mentions.length, 'mention')}, ${verdict}`;
  return h(
    'div',
    { class: 'row' },
    button(
      {
        class: 'phrase',
        title: summary,
        'data-key': `phrase ${text}`,
        'aria-expanded': chosen()?.phrase === phrase,
        onclick: () => choose(text),
      },
      h('span', { class: 'rank', 'aria-hidden': true }, tier === 'added' ? '+' : rank?.toString()),
      h('span', { class: 'name', translate: 'no' }, h('span', { class: tier }, text)),
      h('span', { class: 'count', 'aria-hidden': true }, `${formatNumber(mentions.length)}×`),
      tier !== 'added' && meter,
    ),
    button(
      {
        class: 'icon-button dismiss',
        title: 'Dismiss',
        'aria-label': `Dismiss ${text}`,
        'data-key': `dismiss ${place}`,
        onclick: () => dismissPhrase(text),
      },
      icon('close'),
    ),
  );
}

export function list({ phrases, document }: Analysis): HTMLElement {
  const choice = chosen();
  const added = phrases.filter(({ tier }) => tier === 'added').length;
  const items = phrases.map((phrase, place) => {
    const open = phrase === choice?.phrase;
    return h(
      'li',
      { class: open ? 'card' : undefined },
      phraseRow(phrase, place, place + 1 - added),
      open && detail(document, phrase, choice.mention),
    );
  });
  return h('ol', { class: 'phrases', 'aria-label': 'Keyphrases, best first' }, ...items);
}
