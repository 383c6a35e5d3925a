// The collection with the user's corrections. Cards, posts and exports all read it from here.
import type { AnalyzedDocument, CollectionAnalysis } from 'keylight/collection';
import { editsOf, state } from '../state.js';

/** Phrases found for each document beyond those shown, to take the place of dismissed ones. */
export const SPARE_TAGS = 5;

const analysed = () => (typeof state.collection === 'object' ? state.collection : undefined);

function corrected(entry: AnalyzedDocument): AnalyzedDocument {
  const { added, dismissed } = editsOf(entry.id);
  const taken = new Set([...added, ...dismissed].map((text) => text.toLowerCase()));
  const found = entry.tags.filter(({ text }) => !taken.has(text.toLowerCase()));
  const own = added.map((text) => ({ text, score: 1 }));
  return { ...entry, tags: [...own, ...found.slice(0, state.settings.top)] };
}

export function cardOf(name: string): AnalyzedDocument | undefined {
  const entry = analysed()?.documents.find(({ id }) => id === name);
  return entry && corrected(entry);
}

/** Every open document, and the phrases that two or more of their cards have. */
export function wholeCollection(): CollectionAnalysis | undefined {
  const names = new Set(state.files.map(({ name }) => name));
  const entries = analysed()?.documents.filter(({ id }) => names.has(id));
  if (!entries?.length) return undefined;
  const documents = entries.map(corrected).map((entry) => ({
    ...entry,
    related: entry.related
      .filter(({ id }) => names.has(id))
      .map((other) => {
        const dismissed = [entry.id, other.id].flatMap((id) => editsOf(id).dismissed);
        return { ...other, shared: other.shared.filter((text) => !dismissed.includes(text)) };
      }),
  }));
  const holders = new Map<string, string[]>();
  for (const { id, tags } of documents) {
    for (const { text } of tags) {
      if (!holders.has(text)) holders.set(text, []);
      holders.get(text)?.push(id);
    }
  }
  const themes = Array.from(holders, ([text, documents]) => ({ text, documents }))
    .filter(({ text, documents }) => documents.length > 1 && !state.dismissedThemes.includes(text))
    .sort((a, b) => b.documents.length - a.documents.length);
  return { documents, themes };
}
