import type { CollectionAnalysis } from 'keylight/collection';
import { csvFormat, jsonFormat, rounded, textFormat, type Format } from '../export/format.js';

export function collectionFormats(collection: CollectionAnalysis): Format[] {
  const { documents } = collection;
  return [
    textFormat('List', 'Each document with its phrases', () =>
      documents.map(({ id, tags }) => `${id}: ${tags.map(({ text }) => text).join('; ')}`),
    ),
    textFormat('Themes', 'Each shared theme with its documents', () =>
      collection.themes.map((theme) => `${theme.text}: ${theme.documents.join('; ')}`),
    ),
    csvFormat(() => [
      ['file', 'phrase', 'score'],
      ...documents.flatMap(({ id, tags }) =>
        tags.map(({ text, score }) => [id, text, rounded(score)]),
      ),
    ]),
    jsonFormat('Phrases, themes and related documents', () => collection),
  ];
}
