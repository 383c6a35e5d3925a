// The results beside the document, in the chosen view.
import { byId, h } from '../dom.js';
import { announce, notify } from '../notices.js';
import { redraw } from '../redraw.js';
import { showsDraft, showsOverview, state, watch, type Analysis } from '../state.js';
import { countOf, messageOf } from '../wording.js';
import { dismissedPhrases } from './dismissed.js';
import { list } from './list.js';
import { holdClickedRow, isHeld } from './open-cards.js';

type View = (analysis: Analysis) => HTMLElement;

const LOADERS = {
  cloud: async () => (await import('./cloud.js')).cloud,
  index: async () => (await import('./book-index.js')).bookIndex,
};
const views: Partial<Record<typeof state.view, View>> = { list };

const note = (text: string) => h('p', { class: 'note' }, text);

function welcome(): HTMLElement {
  return h(
    'div',
    { class: 'welcome' },
    h('p', {}, 'See what a text is ', h('span', { class: 'high' }, 'really about'), '.'),
    note(
      'Its key phrases light up as you type. PDF, Word, slides, mail, subtitles, books and web pages work too, one at a time or by the folder. A spreadsheet of answers or a bibliographic export gives its themes.',
    ),
  );
}

function content(): HTMLElement | undefined {
  const { analysis, problem, view } = state;
  if (problem) return h('p', { class: 'problem', role: 'alert' }, problem);
  if (!analysis) return showsDraft() && !state.draft.trim() ? welcome() : note('Reading…');
  if (analysis.phrases.length === 0) {
    const isFiltered = state.settings.types !== undefined;
    return note(
      isFiltered ? 'No phrases of these types.' : 'No phrases yet. A sentence or two will do.',
    );
  }
  return views[view]?.(analysis);
}

function draw(): void {
  const overview = showsOverview();
  byId('views').hidden = overview;
  byId('panel-title').textContent = overview ? 'Themes' : 'Keyphrases';
  if (overview) return;
  byId('export').toggleAttribute('disabled', !state.analysis?.phrases.length);
  redraw(byId('results'), content(), state.analysis && dismissedPhrases());
}

export function showPanel(): void {
  holdClickedRow(byId('results'));
  watch(['analysis', 'problem', 'choice', 'view', 'files', 'opened'], draw);
  watch(['draft'], () => state.analysis ?? draw());
  watch(['view'], () => {
    const { view } = state;
    if (view === 'list' || views[view]) return;
    LOADERS[view]()
      .then((loaded) => (views[view] = loaded))
      .then(draw, (error: unknown) => notify(messageOf(error)));
  });
  watch(['choice'], () => {
    // On a narrow screen the panel scrolls with the page, which must stay put under the finger.
    const results = byId('results');
    if (results.scrollHeight === results.clientHeight || state.view !== 'list' || isHeld()) return;
    results.querySelector('.card')?.scrollIntoView({ block: 'nearest' });
  });
  let announced = 0;
  watch(['analysis'], () => {
    const count = state.analysis?.phrases.length ?? 0;
    if (count && !announced) announce(`Found ${countOf(count, 'keyphrase')}`);
    announced = count;
  });
}
