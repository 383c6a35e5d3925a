import type { Scores, Training } from 'keylight/train';
import { h } from '../dom.js';
import { countOf } from '../wording.js';

/** The most skipped documents that are named. */
const NAMED = 100;

function row(name: string, { precision, recall, f1 }: Scores): HTMLElement {
  const cells = [precision, recall, f1].map((figure) => h('td', {}, `${figure.toFixed(1)}%`));
  return h('tr', {}, h('th', { scope: 'row' }, name), ...cells);
}

function skippedList(skipped: string[]): HTMLElement {
  const items = skipped.slice(0, NAMED).map((reason) => h('li', {}, reason));
  return h(
    'details',
    {},
    h('summary', {}, `${countOf(skipped.length, 'document')} skipped`),
    h('ul', { translate: 'no' }, ...items),
    skipped.length > NAMED && h('p', {}, `These are the first ${NAMED}.`),
  );
}

export function outcomeOf({ documents, heldOut, before, after, skipped }: Training): HTMLElement {
  const verdict =
    after.f1 > before.f1
      ? 'It matches your keyphrases better than the default model, and is now in use.'
      : 'It is now in use, but did no better than the default model. More documents may help.';
  const headings = ['Model', 'Precision', 'Recall', 'F1'].map((name) =>
    h('th', { scope: 'col' }, name),
  );
  return h(
    'div',
    {},
    h('p', {}, `Trained on ${countOf(documents, 'document')}. ${verdict}`),
    h(
      'table',
      {},
      h('caption', {}, `The top 10 on ${countOf(heldOut, 'document')} held out of training`),
      h('tbody', {}, h('tr', {}, ...headings), row('Default', before), row('Yours', after)),
    ),
    skipped.length > 0 && skippedList(skipped),
  );
}
