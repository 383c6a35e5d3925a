// The overview of many documents. It loads when they are first opened.
import { byId, h } from '../dom.js';
import { announce } from '../notices.js';
import { dismissedPhrases } from '../panel/dismissed.js';
import { redraw } from '../redraw.js';
import { showsOverview, state, update, watch } from '../state.js';
import { countOf } from '../wording.js';
import { keepCollectionAnalysed } from './analysis.js';
import { documentCards, failures } from './documents.js';
import { themeList } from './themes.js';

const finished = () => (typeof state.collection === 'object' ? state.collection : undefined);

function drawThemes(): void {
  if (!showsOverview()) return;
  const { collection, comparing } = state;
  byId('export').toggleAttribute('disabled', !finished());
  redraw(
    byId('results'),
    h('progress', {
      class: comparing === undefined ? 'comparing done' : 'comparing',
      value: comparing || undefined,
      'aria-label': 'Comparing the documents',
    }),
    typeof collection === 'string'
      ? h('p', { class: 'problem', role: 'alert' }, collection)
      : collection && themeList(collection),
    dismissedPhrases(),
  );
}

function drawDocuments(): void {
  const documents = byId('documents');
  documents.hidden = !showsOverview();
  const collection = finished();
  const waiting = !state.collection && h('p', { class: 'note' }, 'Comparing the documents…');
  redraw(documents, failures(), collection ? documentCards(collection) : waiting);
}

/** Coming back from a document returns the reader to the place and the button that they left. */
function keepPlace(): void {
  const scroller = byId('scroller');
  let place = { top: 0, focused: undefined as HTMLElement | undefined };
  const note = ({ target }: Event) =>
    (place = { top: scroller.scrollTop, focused: target as HTMLElement });
  byId('documents').addEventListener('click', note, { capture: true });
  watch(['opened'], () => {
    if (!place.focused?.isConnected) return;
    (showsOverview() ? place.focused : byId('reader')).focus({ preventScroll: true });
    if (showsOverview()) scroller.scrollTop = place.top;
  });
}

export function showOverview(): void {
  watch(['files'], () => update({ collection: undefined, theme: undefined, moreCards: 0 }));
  watch(['collection', 'comparing', 'theme', 'opened', 'files'], drawThemes);
  watch(['collection', 'theme', 'moreCards', 'opened', 'files'], drawDocuments);
  watch(['theme'], () => showsOverview() && byId('scroller').scrollTo(0, 0));
  watch(['collection'], () => {
    const collection = finished();
    if (collection) announce(`Found ${countOf(collection.themes.length, 'shared theme')}`);
  });
  keepPlace();
  keepCollectionAnalysed();
}
