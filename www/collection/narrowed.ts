// The collection as the overview shows it: only the chosen theme's documents, if there is one.
import type { CollectionAnalysis, ThemeMention } from 'keylight/collection';
import { state } from '../state.js';
import { chosenTheme } from '../themes/shown.js';
import { wholeCollection } from './shown.js';

export interface Narrowed extends CollectionAnalysis {
  /** The chosen theme's name, and by document its mention. A tag that is no theme has none. */
  theme?: string;
  mentions: Map<string | undefined, ThemeMention | undefined>;
}

export function shownCollection(): Narrowed | undefined {
  const whole = wholeCollection();
  if (!whole) return undefined;
  const theme = chosenTheme();
  const tag = whole.themes.find(({ text }) => text === state.theme);
  const mentions: Narrowed['mentions'] = theme
    ? new Map(theme.mentions.map((at) => [state.texts?.all[at.document]?.label, at]))
    : new Map(tag?.documents.map((id) => [id, undefined]));
  if (mentions.size === 0) return { ...whole, mentions };
  const documents = whole.documents.filter(({ id }) => mentions.has(id));
  return { ...whole, documents, theme: (theme ?? tag)?.text, mentions };
}
