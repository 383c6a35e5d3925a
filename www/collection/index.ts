// The overview of many documents. It loads when they are first opened.
import { byId, h } from '../dom.js';
import { announce } from '../notices.js';
import { dismissedPhrases } from '../panel/dismissed.js';
import { redraw } from '../redraw.js';
import { showsOverview, showsPost, state, watch } from '../state.js';
import { countOf } from '../wording.js';
import { keepCollectionAnalysed } from './analysis.js';
import { documentCards, failures } from './documents.js';
import { shownCollection, wholeCollection } from './shown.js';
import { themeList } from './themes.js';

/** What the cards and the themes depend on. */
const SHOWN = ['collection', 'theme', 'opened', 'files', 'fileEdits', 'dismissedThemes'] as const;

function drawThemes(): void {
  if (!showsOverview()) return;
  const { collection, comparing } = state;
  const whole = wholeCollection();
  byId('export').toggleAttribute('disabled', !whole || comparing !== undefined);
  redraw(
    byId('results'),
    h('progress', {
      class: comparing === undefined ? 'comparing done' : 'comparing',
      value: comparing || undefined,
      'aria-label': 'Comparing the documents',
    }),
    typeof collection === 'string'
      ? h('p', { class: 'problem', role: 'alert' }, collection)
      : whole && themeList(whole),
    dismissedPhrases(),
  );
}

function drawDocuments(): void {
  const documents = byId('documents');
  documents.hidden = !showsOverview();
  if (showsPost()) return;
  const collection = shownCollection();
  const waiting =
    typeof state.collection !== 'string' && h('p', { class: 'note' }, 'Comparing the documents…');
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
    if (showsPost()) byId('reader').focus({ preventScroll: true });
    else if (showsOverview() && place.focused?.isConnected) {
      place.focused.focus({ preventScroll: true });
      scroller.scrollTop = place.top;
    }
  });
}

export function showOverview(): void {
  watch([...SHOWN, 'comparing'], drawThemes);
  watch([...SHOWN, 'moreCards', 'failures'], drawDocuments);
  watch(['theme'], () => showsOverview() && byId('scroller').scrollTo(0, 0));
  watch(['collection'], () => {
    const collection = wholeCollection();
    if (collection) announce(`Found ${countOf(collection.themes.length, 'shared theme')}`);
  });
  keepPlace();
  keepCollectionAnalysed();
}
