import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compareGroups, contextOf, findThemes } from '../../dist/collection.js';
import { readTable } from '../../dist/read.js';
import { COUNTS, OPENING_WORDS, REVIEWS, REVIEWS_CSV } from '../support/reviews.js';

const countsOf = (themes) => themes.map(({ text, count }) => [text, count]);

test("a table's themes come with their counts, their mentions and what sets groups apart", async () => {
  const table = await readTable(REVIEWS_CSV, { name: 'reviews.csv' });
  const { documents, themes, groups } = await findThemes(table, {
    by: 'Stars',
    ignore: OPENING_WORDS,
  });
  assert.equal(documents, REVIEWS.length);
  assert.deepEqual(countsOf(themes), COUNTS);
  for (const { text, mentions } of themes) {
    assert.deepEqual(
      mentions.map(({ document, id, start, end }) => [
        id,
        REVIEWS[document].text.slice(start, end),
      ]),
      REVIEWS.filter((review) => review.text.includes(text)).map(({ id }) => [id, text]),
    );
  }
  assert.deepEqual(
    groups.map(({ name, documents, themes }) => [name, documents, countsOf(themes)]),
    [
      ['1', 19, [COUNTS[1], COUNTS[3]]],
      ['5', 25, [COUNTS[2]]],
    ],
  );
});

test('plain strings and async items are taken too, and even two answers have themes', async () => {
  const { themes } = await findThemes(['Too expensive and very slow.', 'I cannot log in.']);
  assert.deepEqual(themes.map(({ text }) => text).sort(), [
    'cannot log in',
    'slow',
    'too expensive',
  ]);
  async function* items() {
    for (const { text, stars } of REVIEWS) yield { input: { text }, group: stars };
  }
  const { groups } = await findThemes(items(), { top: 1 });
  assert.deepEqual(
    groups.map(({ name, themes }) => [name, themes.length]),
    [
      ['1', 1],
      ['5', 1],
    ],
  );
  assert.deepEqual(await findThemes([]), { documents: 0, themes: [], groups: [], skipped: [] });
});

test('a short answer takes the language of the others, and a foreign text is skipped', async () => {
  const french = [
    'Le prix est trop élevé pour nous et pour les autres.',
    'Prix trop élevé',
    'trop élevé',
  ];
  const thai = 'ราคาแพงเกินไปและการจัดส่งช้ามาก '.repeat(3);
  const { documents, themes, skipped } = await findThemes([
    ...Array(8).fill(french).flat(),
    { id: 'thai', input: thai },
  ]);
  assert.equal(documents, 24);
  assert.deepEqual(countsOf(themes)[0], ['trop élevé', 24]);
  assert.deepEqual(
    skipped.map(({ id, code }) => [id, code]),
    [['thai', 'unsupported-language']],
  );
});

test('keyness is the log-likelihood ratio of the two counts', () => {
  const names = [...Array(40).fill('North'), ...Array(59).fill('south'), ' South', undefined];
  const places = [...Array(20).keys(), 40, 41, 42, 43, 44, 45];
  const theme = { score: 26, count: 26, mentions: places.map((document) => ({ document })) };
  const [north, south] = compareGroups([theme], names);
  // 20 of 40 against 6 of 60, where 10.4, 29.6, 15.6 and 44.4 are expected.
  const cells = [
    [20, 10.4],
    [20, 29.6],
    [6, 15.6],
    [54, 44.4],
  ];
  const expected = 2 * cells.reduce((sum, [found, due]) => sum + found * Math.log(found / due), 0);
  const [{ count, rest, keyness }] = north.themes;
  assert.deepEqual([count, rest, keyness.toFixed(6)], [20, 6, expected.toFixed(6)]);
  assert.deepEqual(south, { name: 'south', documents: 60, themes: [] });
});

test('a context is one line of its paragraph, without markup and cut at spaces', () => {
  const marked = {
    text: 'Title\n\nA **tide** mill.\n\nEnd',
    markup: [
      { start: 9, end: 11 },
      { start: 15, end: 17 },
    ],
  };
  assert.deepEqual(contextOf(marked, { start: 11, end: 22 }), ['A ', 'tide mill', '.']);
  const text = 'One two three\nfour five six seven';
  assert.deepEqual(contextOf(text, { start: 14, end: 18 }, 8), ['…three ', 'four', ' five…']);
  assert.deepEqual(contextOf(text, { start: 0, end: 3 }, 99), [
    '',
    'One',
    ' two three four five six seven',
  ]);
});

test('wrong arguments are refused with the remedy, and a call can be aborted', async () => {
  for (const [source, options, code, message] of [
    ['text', {}, 'invalid-input', /must be an array/],
    [new Blob(['a,b']), {}, 'invalid-input', /readTable/],
    [[7], {}, 'invalid-input', /Item 0/],
    [['a'], { by: 'stars' }, 'invalid-option', /only a table/],
    [await readTable(REVIEWS_CSV), { by: 'age' }, 'invalid-option', /"id", "stars", "opinion"/],
    [['a'], { signal: AbortSignal.abort() }, 'aborted', /cancelled/],
  ]) {
    await assert.rejects(findThemes(source, options), { code, message });
  }
});

test('Turkish capitals become their own small letters, and no Korean theme opens with a particle', async () => {
  const namesOf = async (texts, language) =>
    (await findThemes(texts, { language })).themes.map(({ text }) => text);
  const turkish = [
    'İade süreci uzun',
    'İade süreci kolay',
    'Işık az',
    'Işık güzel',
    'Bu ışık, o iade',
  ];
  const openings = (await namesOf(turkish, 'tr')).map((name) => name.split(' ')[0]);
  assert.ok(openings.includes('iade') && openings.includes('ışık'), openings.join());
  const korean = await namesOf(['로그인이 안 돼요', '앱 로그인이 안 돼요', '배송이 빨라요'], 'ko');
  assert.ok(korean.length > 0 && !korean.some((name) => name.startsWith('이 ')), korean.join());
});
