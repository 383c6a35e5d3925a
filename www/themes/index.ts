// The themes of the open tables or documents, in the panel.
import { byId, h } from '../dom.js';
import { announce } from '../notices.js';
import { dismissedPhrases } from '../panel/dismissed.js';
import { redraw } from '../redraw.js';
import { showsOverview, showsTables, state, watch } from '../state.js';
import { countOf } from '../wording.js';
import { themeChart } from './chart.js';
import { keepThemesCounted } from './counting.js';
import { counted, textNoun } from './shown.js';

/** What the themes that are shown depend on. */
export const THEME_KEYS = [
  ...(['texts', 'counted', 'mergedThemes', 'dismissedThemes', 'compareBy'] as const),
  ...(['theme', 'themeGroup', 'moreThemes', 'opened', 'files'] as const),
];

/** Says which texts the counts leave out. */
function omissions(): HTMLElement | false {
  const { documents = 0, skipped = [] } = counted() ?? {};
  const blank = (state.texts?.all.length ?? 0) - documents - skipped.length;
  const reasons = [
    blank > 0 && `${countOf(blank, textNoun())} without text`,
    skipped[0] && `${countOf(skipped.length, textNoun())} that could not be read`,
  ].filter(Boolean);
  const note = `Not counted: ${reasons.join(', and ')}. ${skipped[0]?.message ?? ''}`;
  return reasons.length > 0 && h('p', { class: 'note' }, note.trim());
}

function draw(): void {
  // A table's rows have no phrases of their own to count or to style.
  byId('panel').classList.toggle('of-table', showsTables());
  if (!showsOverview()) return;
  const [result, share] = [counted(), state.counting ?? state.comparing];
  byId('export').toggleAttribute('disabled', !result || share !== undefined);
  redraw(
    byId('results'),
    h('progress', {
      class: share === undefined ? 'comparing done' : 'comparing',
      value: share || undefined,
      'aria-label': 'Counting the themes',
    }),
    typeof state.counted === 'string' && h('p', { class: 'problem', role: 'alert' }, state.counted),
    result && themeChart(result.documents),
    result && omissions(),
    dismissedPhrases(),
  );
}

export function showThemes(): void {
  keepThemesCounted();
  watch([...THEME_KEYS, 'counting', 'comparing'], draw);
  watch(['counted'], () => counted() && announce('The themes are counted'));
}
