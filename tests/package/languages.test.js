import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { analyzeCollection, findThemes } from '../../dist/collection.js';
import { createExtractor, extract, LANGUAGES as NAMES } from '../../dist/index.js';
import { evaluate } from '../../dist/train.js';
import * as worker from '../../dist/worker.js';
import { PACKS } from '../../js/languages.ts';
import { source } from '../../scripts/languages.ts';
import { LANGUAGES, phrasesOf } from '../support/texts.js';

const SAMPLES = LANGUAGES.supported.filter(({ language }) => PACKS.includes(language));
const textIn = (code) => SAMPLES.find(({ language }) => language === code).text;

test('the list of languages is that of the crate, and each has a sample', () => {
  assert.equal(readFileSync('js/languages.ts', 'utf8'), source);
  const sampled = new Set(['en', ...LANGUAGES.supported.map(({ language }) => language)]);
  assert.deepEqual([...sampled], Object.keys(NAMES));
});

test('each pack is within its size', () => {
  for (const code of PACKS) {
    const size = gzipSync(readFileSync(`dist/on-demand/${code}.js`)).length;
    assert.ok(size <= (['zh', 'ja'].includes(code) ? 600_000 : 100_000), `${code}: ${size}`);
  }
});

test('extract loads packs by itself, with the same results on either thread', async () => {
  const all = (call) => Promise.all(SAMPLES.map(({ text }) => call(text)));
  const [here, there] = [await all(extract), await all(worker.extract)];
  assert.deepEqual(here, there);
  for (const [place, { text, topics }] of SAMPLES.entries()) {
    const { mentions } = here[place].find((phrase) => topics.includes(phrase.text));
    assert.ok(mentions.some(({ start, end }) => topics.includes(text.slice(start, end))));
  }
});

test('a synchronous extractor has only the packs that it was made with', async () => {
  await extract(textIn('zh'));
  const extractor = await createExtractor({ languages: ['en', 'ja'] });
  assert.deepEqual(extractor.extract(textIn('ja')), await extract(textIn('ja')));
  assert.equal(extractor.detectLanguage(textIn('ko')), 'ko');
  for (const options of [undefined, { language: 'zh' }]) {
    assert.throws(() => extractor.extract(textIn('zh'), options), {
      code: 'unsupported-language',
      missingPack: 'zh',
      message: /createExtractor\({ languages: \['zh'\] }\)/,
    });
  }
  await assert.rejects(createExtractor({ languages: ['xx'] }), { code: 'invalid-option' });
});

test('a worker that was ended gets its pack again', async () => {
  const extractor = await worker.createExtractor({ languages: ['sv'] });
  const first = await extractor.extract(textIn('tr'));
  const cancelled = extractor.extract(textIn('ko'));
  extractor.terminate();
  await assert.rejects(cancelled, { code: 'aborted' });
  assert.deepEqual(await extractor.extract(textIn('tr')), first);
  assert.ok(phrasesOf(await extractor.extract(textIn('sv'))).includes('nattåg'));
  extractor.terminate();
});

test('collections, themes and training load the packs of their documents', async () => {
  const items = SAMPLES.map(({ text }, id) => ({ id: String(id), input: text }));
  const { documents } = await analyzeCollection(items);
  assert.ok(documents.every(({ tags, error }) => tags.length > 0 && !error));

  const { themes, skipped } = await findThemes([...items, ...items], { top: 100 });
  assert.deepEqual(skipped, []);
  assert.equal(themes.find(({ text }) => text === '전기차').count, 2);

  const scores = await evaluate(
    SAMPLES.map(({ text, topics }) => ({ input: text, keyphrases: topics })),
  );
  assert.deepEqual([scores.skipped, scores.recall], [[], 100]);
});
