import { collectionFormats } from '../collection/formats.js';
import { shownCollection } from '../collection/shown.js';
import { openedFile, showsOverview, state, watch } from '../state.js';
import { countOf } from '../wording.js';
import { offerFormats } from './dialog.js';
import { documentFormats } from './document-formats.js';

let isWanted = false;

// Results that are still on their way are waited for, so that no export is of earlier ones.
watch(['busy'], () => isWanted && offerExport());

function offerCollection(): void {
  const collection = shownCollection();
  if (!collection) return;
  const theme = collection.themes.find(({ text }) => text === state.theme);
  if (!theme) return offerFormats(collectionFormats(collection));
  const scope = `Only the ${countOf(collection.documents.length, 'document')} on “${theme.text}”.`;
  offerFormats(collectionFormats({ ...collection, themes: [theme] }), theme.text, scope);
}

/** Offers the formats for whatever the page shows. */
export function offerExport(): void {
  const { analysis, busy = false } = state;
  isWanted = busy;
  if (busy) return;
  if (showsOverview()) offerCollection();
  else if (analysis) {
    const stem = openedFile()?.name.replace(/^.*\/|\.\w+$/g, '');
    const title = analysis.document.title ?? stem ?? 'Highlighted text';
    const marked = openedFile()?.pdf?.highlighted(analysis.phrases) ?? [];
    offerFormats([marked, documentFormats(analysis, title)].flat(), stem);
  }
}
