import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyzeCollection } from '../../dist/collection.js';
import { THAI, POSTS } from './posts.js';

const ITEMS = Object.entries(POSTS).map(([id, input]) => ({ id, input }));

test('documents come back in order, with titles, related documents and themes', async () => {
  const titled = { id: 'rye', input: { text: POSTS.rye, title: 'Rye' }, tags: ['Sourdough'] };
  const progress = [];
  const { documents, themes } = await analyzeCollection([...ITEMS.slice(0, 3), titled], {
    onProgress: (...counts) => progress.push(counts),
  });
  assert.deepEqual(
    documents.map(({ id, related }) => [id, ...related.map(({ id }) => id)]),
    [
      ['pumps', 'winter'],
      ['winter', 'pumps'],
      ['bread', 'rye'],
      ['rye', 'bread'],
    ],
  );
  assert.equal(documents[3].title, 'Rye');
  assert.deepEqual(documents[3].tags[0], { text: 'Sourdough', score: 1 });
  assert.deepEqual(themes.find(({ text }) => text === 'Sourdough').documents, ['bread', 'rye']);
  assert.deepEqual(progress, [
    [0, 4],
    [4, 4],
  ]);
});

test('an async iterable gives the same as an array, and nothing gives nothing', async () => {
  async function* items() {
    yield* ITEMS;
  }
  assert.deepEqual(await analyzeCollection(items()), await analyzeCollection(ITEMS));
  assert.deepEqual(await analyzeCollection([]), { documents: [], themes: [] });
});

test('a document that cannot be analysed does not sink the rest', async () => {
  const items = [{ id: 'th', input: THAI }, { id: 'odd', input: 7 }, ITEMS[0]];
  const { documents } = await analyzeCollection(items, { top: 2, minScore: 0 });
  assert.deepEqual(
    documents.map(({ error, tags }) => [error?.code, tags.length]),
    [
      ['unsupported-language', 0],
      ['invalid-input', 0],
      [undefined, 2],
    ],
  );
});

test('wrong arguments are refused by name', async () => {
  for (const [items, options, code, message] of [
    ['text', {}, 'invalid-input', /iterable/],
    [[{ input: 'text' }], {}, 'invalid-input', /Item 0/],
    [[ITEMS[0], ITEMS[0]], {}, 'invalid-input', /"pumps"/],
    [[{ ...ITEMS[0], tags: 'a' }], {}, 'invalid-input', /tags/],
    [ITEMS, { top: 0 }, 'invalid-option', /top/],
    [ITEMS, { onProgress: 1 }, 'invalid-option', /onProgress/],
    [ITEMS, { model: new Uint8Array(9) }, 'invalid-model', /model/],
  ]) {
    await assert.rejects(analyzeCollection(items, options), { code, message });
  }
});

test('aborting ends the call, even while the items keep it waiting', async () => {
  const [early, late] = [new AbortController(), new AbortController()];
  async function* stalled() {
    yield ITEMS[0];
    early.abort();
    await new Promise(() => {});
  }
  for (const [items, options] of [
    [ITEMS, { signal: AbortSignal.abort() }],
    [stalled(), { signal: early.signal }],
    [ITEMS, { signal: late.signal, onProgress: () => late.abort() }],
  ]) {
    await assert.rejects(analyzeCollection(items, options), { code: 'aborted' });
  }
});
