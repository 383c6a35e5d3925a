import { step, unchoose } from '../actions.js';
import { locator } from '../analysis/locations.js';
import { button, byId, h } from '../dom.js';
import { icon } from '../icons.js';
import { announce } from '../notices.js';
import { contextOf } from '../panel/context.js';
import { chosen, state, watch } from '../state.js';
import { formatNumber } from '../wording.js';

/** The control that steps through the chosen phrase's mentions. */
export function showStepper(): void {
  const stepper = byId('stepper');
  const name = h('strong', { translate: 'no' });
  const position = h('span');
  const close = () => {
    if (stepper.contains(document.activeElement)) byId('results').focus({ preventScroll: true });
    unchoose();
  };
  stepper.append(
    name,
    position,
    button({ 'aria-label': 'Previous mention', onclick: () => step(-1) }, icon('up')),
    button({ 'aria-label': 'Next mention', onclick: () => step(1) }, icon('down')),
    button({ 'aria-label': 'Show all phrases', onclick: close }, icon('close')),
  );
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) close();
  });
  watch(['analysis', 'choice'], () => {
    const choice = chosen();
    stepper.hidden = !choice;
    const span = choice?.phrase.mentions[choice.mention];
    if (!span || !state.analysis) return;
    const { phrase, mention } = choice;
    name.textContent = phrase.text;
    name.lang = state.analysis.language;
    const { unit, placeOf } = locator(state.analysis.document);
    const place = unit === 'paragraph' ? '' : ` · ${placeOf(span)}`;
    position.textContent = `${formatNumber(mention + 1)} of ${formatNumber(phrase.mentions.length)}${place}`;
  });
  watch(['choice'], () => {
    const choice = chosen();
    const span = choice?.phrase.mentions[choice.mention];
    if (!span || !state.analysis) return;
    announce(`${position.textContent}: ${contextOf(state.analysis.document, span).join('')}`);
  });
}
