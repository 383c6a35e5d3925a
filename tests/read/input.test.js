import assert from 'node:assert/strict';
import { test } from 'node:test';
import { articleFiles, PLAIN_TEXT, TITLE } from '../support/article.js';
import {
  assertWellFormed,
  detectMarkup,
  EXTENSIONS,
  readDocument,
  unmasked,
} from '../support/documents.js';

const files = await articleFiles();

test('every format gives the same words, title and paragraphs', async () => {
  const expected = await readDocument(PLAIN_TEXT);
  for (const [name, bytes] of Object.entries(files)) {
    const document = await readDocument(bytes, { name });
    assertWellFormed(document);
    assert.equal(unmasked(document), unmasked(expected), name);
    assert.ok(EXTENSIONS.includes(name.slice(name.indexOf('.'))));
    if (document.format === 'text') continue;
    assert.equal(document.title, TITLE, name);
    assert.deepEqual([document.headings.length, document.paragraphs.length], [3, 4], name);
  }
});

test('a missing, wrong or upper-case ending changes nothing', async () => {
  for (const [name, bytes] of Object.entries(files)) {
    const expected = await readDocument(bytes, { name });
    const isSelfEvident = !/md|txt/.test(name);
    for (const other of [
      undefined,
      name.toUpperCase(),
      'a.doc',
      ...(isSelfEvident ? ['a.txt'] : []),
    ]) {
      assert.deepEqual(await readDocument(bytes, { name: other }), expected, `${name} as ${other}`);
    }
  }
});

test("bytes come in any wrapping, and the caller's stay as they were", async () => {
  const bytes = files['article.pdf'];
  const padded = Uint8Array.from([1, 2, ...bytes, 3]);
  const buffer = Uint8Array.from(bytes).buffer;
  for (const source of [padded.subarray(2, -1), buffer, new Blob([bytes])]) {
    assert.equal((await readDocument(source)).title, TITLE);
  }
  assert.deepEqual(Buffer.from(buffer), bytes);
  assert.deepEqual(Buffer.from(padded.subarray(2, -1)), bytes);
  assert.equal((await readDocument(new File(['Plain'], 'notes.md'))).format, 'markdown');
});

test("Project Gutenberg's licence is masked", async () => {
  const mark = (edge) => `*** ${edge} OF THE PROJECT GUTENBERG EBOOK TIDES ***`;
  const book = `This ebook is free.\n${mark('START')}\nThe tide rose.\n${mark('END')}\nDonate.`;
  assert.equal(unmasked(await readDocument(book, { name: 'a.txt' })), 'The tide rose.');
});

test('markup is detected only on clear signs', () => {
  const samples = {
    text: [
      'Plain prose.',
      'If a < b and b > c, see [1] (2020).',
      '# of users: 5\nmore',
      '- milk\n- eggs',
      'Use <b> for bold.',
    ],
    markdown: [
      '# Title\n\nText',
      'See [the docs](https://a.b).',
      '```js\nx\n```',
      '- **Bold** item',
      '---\ntitle: A\n---\n',
    ],
    html: [
      '<!DOCTYPE html><p>a',
      '<p>One</p>',
      '<h1 class="a">A</h1>\ntext',
      '<meta charset="utf-8"><div>a</div>',
    ],
  };
  for (const [markup, texts] of Object.entries(samples)) {
    for (const text of texts) assert.equal(detectMarkup(text), markup, text);
  }
});

test('progress never goes back, and ends complete', async () => {
  for (const [name, bytes] of Object.entries(files)) {
    const shares = [];
    await readDocument(bytes, { name, onProgress: (done, total) => shares.push(done / total) });
    assert.deepEqual(
      shares,
      shares.toSorted((a, b) => a - b),
      name,
    );
    assert.equal(shares.at(-1), 1, name);
  }
});

test('a cancelled reading stops', async () => {
  await assert.rejects(readDocument('Text', { signal: AbortSignal.abort() }), { code: 'aborted' });
  const controller = new AbortController();
  let share = 0;
  const reading = readDocument('A *short* paragraph.\n\n'.repeat(500_000), {
    name: 'long.md',
    signal: controller.signal,
    onProgress(done, total) {
      share = done / total;
      // From a timer, as a click would come: it fires only if the reader gives way.
      setTimeout(() => controller.abort());
    },
  });
  await assert.rejects(reading, { code: 'aborted' });
  assert.ok(share < 0.9, `stopped at ${share}`);
});
