// Measures the tags that `keylight site` adds, against those that the sites' authors chose.
// Usage: tsx bench/site-accuracy.ts CORPORA [SPLIT] [DIST]...
// SPLIT is sites.test by default. Each DIST is a built package to measure, by default dist.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readCorpus, type Labelled } from './corpora.js';
import { score, type Answered } from './score.js';

type Library = typeof import('keylight/collection');

const [folder = '', split = 'sites.test', ...builds] = process.argv.slice(2);
const OPTIONS = { top: 5, authorKeywords: false };
const FOLDS = 5;

/** The pages that are scored never show their labels. */
async function answer(
  library: Library,
  scored: Labelled[],
  tagged: Labelled[],
): Promise<Answered[]> {
  const items = [
    ...scored.map(({ id, text }) => ({ id, input: text })),
    ...tagged.map(({ id, text, keyphrases }) => ({ id, input: text, tags: keyphrases })),
  ];
  const { documents } = await library.analyzeCollection(items, OPTIONS);
  return scored.map(({ keyphrases }, place) => ({
    answers: documents[place]?.tags.map(({ text }) => text) ?? [],
    labels: keyphrases,
  }));
}

async function inFolds(library: Library, pages: Labelled[]): Promise<Answered[]> {
  const answered: Answered[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const part = (isHeld: boolean) => pages.filter((_, at) => (at % FOLDS === fold) === isHeld);
    answered.push(...(await answer(library, part(true), part(false))));
  }
  return answered;
}

const SETTINGS = {
  'other posts tagged': inFolds,
  'no post tagged': (library: Library, pages: Labelled[]) => answer(library, pages, []),
};

/** An id starts with its site's repository. */
const siteOf = ({ id }: Labelled) => id.split(/[:/]/, id.includes(':') ? 1 : 2).join('/');

const pages = readCorpus(folder, split);
const sites = [...new Set(pages.map(siteOf))].map((site) =>
  pages.filter((page) => siteOf(page) === site),
);
const rows = new Map<string, Answered[]>();
for (const build of builds.length > 0 ? builds : ['dist']) {
  const library = (await import(pathToFileURL(resolve(build, 'collection.js')).href)) as Library;
  for (const [setting, answerSite] of Object.entries(SETTINGS)) {
    const answered: Answered[] = [];
    for (const site of sites) answered.push(...(await answerSite(library, site)));
    rows.set(`${build}, ${setting}`, answered);
  }
}

const names = [...rows.keys()];
const rounded = (percent: number) => Number(percent.toFixed(1));
const table = score([...rows.values()], OPTIONS.top).map((scores, row) => [
  names[row],
  {
    added: scores.answers,
    right: scores.hits,
    precision: rounded(scores.precision),
    recall: rounded(scores.recall),
    F1: rounded(scores.f1),
  },
]);
console.table(Object.fromEntries(table));
