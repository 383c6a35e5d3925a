import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createExtractor, extract } from '../../dist/index.js';
import { readDocument } from '../../dist/read.js';
import { CASES, phrasesOf } from '../support/texts.js';

const lower = (phrases) => phrases.map((phrase) => phrase.toLowerCase());

for (const { id, why, text, file, top, language, include, exclude, at_most_one_of } of CASES) {
  test(`${id}: ${why}`, async () => {
    const input = file ? await readDocument(Buffer.from(text), { name: file }) : text;
    if (language) assert.equal((await createExtractor()).detectLanguage(input), language);
    const found = lower(phrasesOf(await extract(input, { top })));
    assert.deepEqual(
      lower(include).filter((phrase) => !found.includes(phrase)),
      [],
      `found ${found}`,
    );
    assert.deepEqual(
      lower(exclude).filter((phrase) => found.includes(phrase)),
      [],
    );
    for (const variants of at_most_one_of) {
      assert.ok(
        lower(variants).filter((phrase) => found.includes(phrase)).length <= 1,
        `found ${found}`,
      );
    }
  });
}
