// The overview of many documents, or of a table's rows. It loads when they are first opened.
import { byId, h } from '../dom.js';
import { redraw } from '../redraw.js';
import { showsOverview, showsPost, showsTables, state, watch } from '../state.js';
import { groupCharts } from '../themes/chart.js';
import { columnMenus } from '../themes/controls.js';
import { showThemes, THEME_KEYS } from '../themes/index.js';
import { tableRows } from '../themes/rows.js';
import { chosenTheme, counted, shownGroups } from '../themes/shown.js';
import { keepCollectionAnalysed } from './analysis.js';
import { documentCards, failures } from './documents.js';
import { shownCollection } from './narrowed.js';

function content(): HTMLElement {
  if (showsTables()) return tableRows();
  const collection = shownCollection();
  if (collection) return documentCards(collection);
  if (typeof state.collection !== 'string') {
    return h('p', { class: 'note' }, 'Comparing the documents…');
  }
  // Without the comparison, as offline before its first use, each document can still be read.
  const documents = state.files.map(({ name }) => ({ id: name, tags: [], related: [] }));
  return h(
    'div',
    {},
    h('p', { class: 'problem', role: 'alert' }, state.collection),
    documentCards({ documents, themes: [], mentions: new Map() }),
  );
}

function drawDocuments(): void {
  const documents = byId('documents');
  documents.hidden = !showsOverview();
  if (showsPost()) return;
  const groups = showsTables() || state.theme !== undefined ? [] : shownGroups();
  const comparison = groups.length > 0 && groupCharts(groups, counted()?.documents ?? 0);
  redraw(documents, failures(), !chosenTheme() && columnMenus(), comparison, content());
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
  showThemes();
  watch([...THEME_KEYS, 'collection', 'fileEdits', 'moreCards', 'failures'], drawDocuments);
  watch(['theme', 'themeGroup'], () => showsOverview() && byId('scroller').scrollTo(0, 0));
  keepPlace();
  keepCollectionAnalysed();
}
