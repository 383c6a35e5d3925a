import type { Explanation, FeatureGroup, Step } from 'keylight/worker';
import { h } from '../dom.js';
import { percent } from '../wording.js';

/** Each group's label, and what it means when it counts for the phrase and against it. */
const REASONS: Record<FeatureGroup, [label: string, helps: string, hurts: string]> = {
  frequency: ['How often it occurs', 'it occurs often', 'it occurs less often than other phrases'],
  position: [
    'Where it occurs',
    'it is in telling places, such as the opening',
    'it is missing from telling places, such as the opening',
  ],
  title: [
    'The title and headings',
    'it has ties to the title or the headings',
    'it has few ties to the title or the headings',
  ],
  shape: [
    'Its length and capitals',
    'it has the length and look of a keyphrase',
    'its length or look is unusual for a keyphrase',
  ],
  grammar: [
    'Its grammar',
    'it is worded like a keyphrase',
    'it is not worded like most keyphrases',
  ],
  names: [
    'Whether it is a name',
    'it is the kind of name or term that a text is about',
    'it seems to be a passing name, a speaker or part of a name',
  ],
  rarity: [
    'The rarity of its words',
    'its words are distinctive',
    'its words are too common, or too rare',
  ],
  familiarity: [
    'Its use as a keyphrase',
    'such words are often keyphrases of other texts',
    'such words are seldom keyphrases of other texts',
  ],
  overlap: [
    'Its ties to other phrases',
    'it goes with the other leading phrases',
    'other phrases cover it better',
  ],
  document: [
    'The kind of text',
    'such phrases do well in this kind of text',
    'such phrases do badly in this kind of text',
  ],
  controls: [
    'The author’s keywords',
    'the author lists it as a keyword',
    'the author does not list it',
  ],
};

/** In log-odds. A smaller effect moves a score by about one point at most. */
const NEGLIGIBLE = 0.05;

function reasonsOf({ features }: Explanation) {
  const sums = new Map<FeatureGroup, number>();
  for (const { group, contribution } of features) {
    sums.set(group, (sums.get(group) ?? 0) + contribution);
  }
  return Array.from(sums, ([group, effect]) => {
    const [label, helps, hurts] = REASONS[group];
    return { label, meaning: effect > 0 ? helps : hurts, effect };
  })
    .filter(({ effect }) => Math.abs(effect) >= NEGLIGIBLE)
    .sort((a, b) => b.effect - a.effect);
}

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
  const best = helps.slice(0, 2).map(({ meaning }) => meaning);
  const summary = [
    `Keylight puts the chance that a person would pick it at ${percent(score)}.`,
    best.length > 0 && `Most in its favour: ${best.join(', and ')}.`,
    worst && `Most against it: ${worst.meaning}.`,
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
