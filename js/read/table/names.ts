// What columns are called by spreadsheets, reference managers and databases.

/** "Key Words" and "key_words" are one name. */
export const plain = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s"_-]/g, '');

/**
 * The fields of a bibliographic record: its usual name, and then those in CSV exports, BibTeX, RIS,
 * Web of Science and PubMed, in order of preference.
 */
export const BIBLIOGRAPHIC = {
  title: ['article title', 'document title', 'TI', 'T1', 'BTI'],
  abstract: ['abstract note', 'AB', 'N2', 'OAB'],
  keywords: ['author keywords', 'keywords', 'DE', 'OT', 'KW', 'manual tags'],
  year: ['publication year', 'PY', 'Y1', 'DP'],
  journal: ['source title', 'publication title', 'JT', 'JF', 'JO', 'T2', 'SO', 'booktitle'],
  authors: ['author', 'AU', 'A1'],
  doi: ['DO', 'DI'],
} satisfies Record<string, string[]>;

/** Names that say that a column holds the text. */
export const TEXT_NAMES = ['text', 'body', 'content', 'abstract', 'document'];
export const ID_NAMES = ['id', 'response id', 'respondent id', 'review id', 'doi', 'pmid', 'eid'];

const SYNONYMS = Object.entries(BIBLIOGRAPHIC).map(([name, others]) =>
  others.includes(name) ? others : [name, ...others],
);

/** The first of the `wanted` that `columns` has, by that name or by another for the same field. */
export function findColumn(columns: string[], ...wanted: string[]): string | undefined {
  const same = (name: string) => (other: string) => plain(name) === plain(other);
  // In any table but an export, "T1" is no title.
  const hasTags = columns.includes('TI') && columns.includes('AU');
  const synonymsOf = (name: string) =>
    SYNONYMS.find((names) => names.some(same(name)))?.filter(
      (other) => hasTags || other.length > 2,
    ) ?? [];
  return wanted
    .flatMap((name) => [name, ...synonymsOf(name)])
    .map((name) => (columns.includes(name) ? name : columns.find(same(name))))
    .find((column) => column !== undefined);
}
