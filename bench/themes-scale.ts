// Times `keylight themes` on 10,000 and 100,000 short rows, and reads its peak memory.
// Usage: tsx bench/themes-scale.ts CORPORA
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { costOf } from './command.js';
import { readCorpus } from './corpora.js';

/** No two rows are the same, so the phrases to count grow with the rows, as they do in a survey. */
const texts = ['forum.train', 'blogs.train', 'sites.train']
  .flatMap((name) => readCorpus(process.argv[2] ?? '', name))
  .flatMap(({ text }) => text.split(/(?<=[.!?])\s+|\n+/));
const sentences = [...new Set(texts)].filter(({ length }) => length >= 40 && length <= 300);

function measure(rows: number) {
  if (sentences.length < rows) throw new Error(`There are only ${sentences.length} sentences.`);
  const folder = mkdtempSync(join(tmpdir(), 'keylight-themes-'));
  try {
    const file = join(folder, 'answers.csv');
    const cells = Array.from({ length: rows }, (_, at) => [
      at,
      (at % 5) + 1,
      sentences[Math.floor((at * sentences.length) / rows)],
    ]);
    writeFileSync(file, stringify([['id', 'stars', 'answer'], ...cells]));
    return { rows, ...costOf(['themes', file, '--by', 'stars']) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.table([10_000, 100_000].map(measure));
