import { collectionFormats } from '../collection/formats.js';
import { openedFile, showsOverview, state } from '../state.js';
import { offerFormats } from './dialog.js';
import { documentFormats } from './document-formats.js';

/** Offers the formats for whatever the page shows. */
export function offerExport(): void {
  const { analysis, collection } = state;
  if (showsOverview() && typeof collection === 'object')
    offerFormats(collectionFormats(collection));
  else if (analysis) {
    const stem = openedFile()?.name.replace(/^.*\/|\.\w+$/g, '');
    const title = analysis.document.title ?? stem ?? 'Highlighted text';
    offerFormats(documentFormats(analysis, title), stem);
  }
}
