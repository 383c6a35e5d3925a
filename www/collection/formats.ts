import type { CollectionAnalysis } from 'keylight/collection';
import { csvFormat, jsonFormat, rounded, textFormat, type Format } from '../export/format.js';

export function collectionFormats(collection: CollectionAnalysis): Format[] {
  const { documents, themes } = collection;
  return [
    textFormat('List', 'Each document with its phrases', () =>
      documents.map(({ id, tags }) => `${id}: ${tags.map(({ text }) => text).join('; ')}`),
    ),
    csvFormat(() => [
      ['file', 'phrase', 'score'],
      ...documents.flatMap(({ id, tags }) =>
        tags.map(({ text, score }) => [id, text, rounded(score)]),
      ),
    ]),
    jsonFormat('Phrases, shared tags and related documents', () => ({ documents, themes })),
  ];
}
