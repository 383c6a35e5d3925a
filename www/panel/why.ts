import type { Explanation, FeatureGroup, Step } from 'keylight/worker';
import { h } from '../dom.js';
import { percent } from '../wording.js';

/** Each group's label, which must hold whether it counts for the phrase or against it. */
const REASONS: Record<FeatureGroup, string> = {
  frequency: 'How often it occurs',
  position: 'Where it occurs',
  title: 'The title and headings',
  shape: 'Its length and capitals',
  grammar: 'Its grammar',
  rarity: 'The rarity of its words',
  familiarity: 'How often people pick it',
  overlap: 'Its ties to other phrases',
  document: 'The kind of text',
  controls: 'The author’s keywords',
};

/** In log-odds. A smaller effect moves a score by about one point at most. */
const NEGLIGIBLE = 0.05;

function reasonsOf({ features }: Explanation) {
  const sums = new Map<FeatureGroup, number>();
  for (const { group, contribution } of features) {
    sums.set(group, (sums.get(group) ?? 0) + contribution);
  }
  return Array.from(sums, ([group, effect]) => ({ label: REASONS[group], effect }))
    .filter(({ effect }) => Math.abs(effect) >= NEGLIGIBLE)
    .sort((a, b) => b.effect - a.effect);
}

const inSentence = (label: string) => label.charAt(0).toLowerCase() + label.slice(1);

/** The questions that a single tree or a rule asked. */
function pathOf(path: Step[]): HTMLElement {
  const rounded = (value: number) => Number(value.toPrecision(3));
  const steps = path.map(({ name, value, threshold }) => {
    const side = value > threshold ? 'above' : 'at most';
    return h('li', {}, `${name} is ${rounded(value)}, ${side} ${rounded(threshold)}`);
  });
  return h('ol', { class: 'path', 'aria-label': 'The questions that the model asked' }, ...steps);
}

/** The model's reasons for a score, in a few sentences and a bar chart. */
export function why(score: number, explanation: Explanation): HTMLElement {
  const reasons = reasonsOf(explanation);
  const helps = reasons.filter(({ effect }) => effect > 0);
  const worst = reasons.findLast(({ effect }) => effect < 0);
  const [most, least] = [helps[0]?.effect ?? 0, worst?.effect ?? 0];
  const best = helps.slice(0, 2).map(({ label }) => inSentence(label));
  const summary = [
    `Keylight puts the chance that a person would pick it at ${percent(score)}.`,
    best.length > 0 && `Most in its favour: ${best.join(', and ')}.`,
    worst && `Most against it: ${inSentence(worst.label)}.`,
  ];
  const rows = reasons.map(({ label, effect }) => {
    const bar = h('span', { class: effect > 0 ? 'for' : 'against' });
    bar.style.marginLeft = `${((Math.min(effect, 0) - least) / (most - least)) * 100}%`;
    bar.style.width = `${(Math.abs(effect) / (most - least)) * 100}%`;
    const verdict = `${effect > 0 ? 'helps' : 'hurts'} by ${Math.abs(effect).toFixed(1)}`;
    const track = h(
      'span',
      { class: 'track', role: 'img', 'aria-label': verdict, title: verdict },
      bar,
    );
    return h('li', {}, label, track);
  });
  const chart = h('ul', { class: 'reasons' }, ...rows);
  chart.style.setProperty('--zero', `${(-least / (most - least || 1)) * 100}%`);
  return h(
    'div',
    { class: 'why' },
    h('p', {}, summary.filter(Boolean).join(' ')),
    chart,
    explanation.path && pathOf(explanation.path),
  );
}
