// Measures what a site's statistics and existing tags add to the tags of single documents.
// Usage: tsx bench/site-accuracy.ts CORPORA [dev]
import type { CollectionItem } from 'keylight/collection';
import { stemmer } from 'stemmer';
import { readCorpus, type Labelled } from './corpora.js';

const [core, collection] = ['../dist/index.js', '../dist/collection.js'];
const { extract } = (await import(core)) as typeof import('keylight');
const { analyzeCollection } = (await import(collection)) as typeof import('keylight/collection');

const [folder = '', split = 'test'] = process.argv.slice(2);
const OPTIONS = { top: 5, style: 'tags', authorKeywords: false } as const;
const FOLDS = 5;

type Answered = [page: Labelled, tags: { text: string }[]];

const siteOf = ({ id }: Labelled) => id.split(':')[0];
const normalised = (phrase: string) =>
  (phrase.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map(stemmer).join(' ');

function f1(answered: Answered[]): string {
  let [hits, size] = [0, 0];
  for (const [page, tags] of answered) {
    const labels = new Set(page.keyphrases.map(normalised));
    const answers = [...new Set(tags.map(({ text }) => normalised(text)))].slice(0, OPTIONS.top);
    hits += answers.filter((answer) => labels.has(answer)).length;
    size += answers.length + labels.size;
  }
  return ((200 * hits) / size).toFixed(1);
}

/** The pages that are scored never show their labels. */
async function together(scored: Labelled[], tagged: Labelled[]): Promise<Answered[]> {
  const items: CollectionItem[] = [
    ...scored.map(({ id, text }) => ({ id, input: text })),
    ...tagged.map(({ id, text, keyphrases }) => ({ id, input: text, tags: keyphrases })),
  ];
  const { documents } = await analyzeCollection(items, OPTIONS);
  return scored.map((page, place) => [page, documents[place]?.tags ?? []]);
}

async function inFolds(pages: Labelled[]): Promise<Answered[]> {
  const answered: Answered[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const part = (isHeld: boolean) => pages.filter((_, at) => (at % FOLDS === fold) === isHeld);
    answered.push(...(await together(part(true), part(false))));
  }
  return answered;
}

/** The scorer drops repeats before it cuts the list, so it is given more. */
const alone = async (page: Labelled): Promise<Answered> => [
  page,
  await extract(page.text, { ...OPTIONS, top: 20 }).catch(() => []),
];

const SETTINGS: Record<string, (pages: Labelled[], archive: Labelled[]) => Promise<Answered[]>> = {
  alone: (pages) => Promise.all(pages.map(alone)),
  statistics: (pages) => together(pages, []),
  'some tags': inFolds,
  'tagged archive': together,
};

const [scored, archive] = [readCorpus(folder, `blogs.${split}`), readCorpus(folder, 'blogs.train')];
const sites = [...new Set(scored.map(siteOf))].sort();
const table: Record<string, Record<string, string>> = {};
for (const [setting, answer] of Object.entries(SETTINGS)) {
  const all: Answered[] = [];
  for (const site of sites) {
    const isOnSite = (page: Labelled) => siteOf(page) === site;
    const answered = await answer(scored.filter(isOnSite), archive.filter(isOnSite));
    (table[String(site)] ??= {})[setting] = f1(answered);
    all.push(...answered);
  }
  (table.all ??= {})[setting] = f1(all);
}
console.table(table);
