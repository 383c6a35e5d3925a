import { collectionFormats } from '../collection/formats.js';
import { shownCollection } from '../collection/narrowed.js';
import { openedFile, showsOverview, state, watch, type OpenFile } from '../state.js';
import { mentionFormats, themeFormats } from '../themes/formats.js';
import { chosenTheme, textNoun } from '../themes/shown.js';
import { countOf } from '../wording.js';
import { offerFormats } from './dialog.js';
import { documentFormats } from './document-formats.js';

const stemOf = (file?: OpenFile) => file?.name.replace(/^.*\/|\.\w+$/g, '');

let isWanted = false;

// Results that are still on their way are waited for, so that no export is of earlier ones.
watch(['busy'], () => isWanted && offerExport());

/** A table has only its themes. Documents have their own phrases too. */
function offerOverview(): void {
  const [theme, collection] = [chosenTheme(), shownCollection()];
  const name = theme?.text ?? collection?.theme;
  const formats = [
    ...(collection ? collectionFormats(collection) : []),
    ...(theme ? mentionFormats(theme, collection && 'Mentions: ') : []),
    ...(name === undefined ? themeFormats(collection && 'Themes: ') : []),
  ];
  if (name === undefined) return offerFormats(formats, collection ? '' : stemOf(state.files[0]));
  const count = countOf(collection?.documents.length ?? theme?.count ?? 0, textNoun());
  offerFormats(formats, name, `Only the ${count} on “${name}”.`);
}

/** Offers the formats for whatever the page shows. */
export function offerExport(): void {
  const { analysis, busy = false } = state;
  isWanted = busy;
  if (busy) return;
  if (showsOverview()) offerOverview();
  else if (analysis) {
    const stem = stemOf(openedFile());
    const title = analysis.document.title ?? stem ?? 'Highlighted text';
    const marked = openedFile()?.pdf?.highlighted(analysis.phrases) ?? [];
    offerFormats([marked, documentFormats(analysis, title)].flat(), stem);
  }
}
