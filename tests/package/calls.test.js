// One suite for both runners: `keylight` and `keylight/worker` must behave alike.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import * as inThread from '../../dist/index.js';
import * as inWorker from '../../dist/worker.js';
import { caseText, LANGUAGES, mentionsOf, phrasesOf } from '../support/texts.js';

const TEXT = caseText('plural-variants');
const MODEL = readFileSync(new URL('../../models/default.klm', import.meta.url));

for (const [name, { extract, createExtractor, KeylightError }] of Object.entries({
  inThread,
  inWorker,
})) {
  const refused = (promise, code, message) =>
    assert.rejects(promise, (error) => {
      assert.ok(error instanceof KeylightError && error instanceof inThread.KeylightError);
      assert.equal(error.code, code);
      assert.match(error.message, message);
      return true;
    });

  describe(name, () => {
    it('answers first calls that are made together', async () => {
      const loading = [MODEL, 'default'].map((model) => createExtractor({ model }));
      const answers = await Promise.all([
        extract(TEXT),
        ...loading.map(async (extractor) => (await extractor).extract(TEXT)),
      ]);
      for (const answer of answers) assert.deepEqual(answer, await extract(TEXT));
    });

    it('gives scored phrases, best first, with every mention', async () => {
      const found = await extract(TEXT);
      assert.deepEqual(Object.keys(found[0]), ['text', 'score', 'type', 'mentions']);
      assert.deepEqual(mentionsOf(TEXT, found[0]), TEXT.match(/heat pumps?/gi));
      const scores = found.map(({ score }) => score);
      assert.deepEqual(
        scores,
        scores.toSorted((a, b) => b - a),
      );
      assert.ok(scores.every((score) => score > 0 && score < 1));
    });

    it('gives nothing for text without words', async () => {
      for (const blank of ['', ' \r\n\t', '… !? 🎉', '12 345', 'the of and']) {
        assert.deepEqual(await extract(blank), []);
      }
    });

    it('names a wrong argument, and the next call works', async () => {
      const expected = await extract(TEXT);
      for (const input of [undefined, null, 42, ['text'], { body: TEXT }, new Uint8Array(2)]) {
        await refused(extract(input), 'invalid-input', /must be a string/);
      }
      await refused(
        extract({ text: 'ab', skip: [{ start: 1, end: 3 }] }),
        'invalid-input',
        /'skip'/,
      );
      for (const options of [
        { top: 0 },
        { top: 2.5 },
        { top: '3' },
        { style: 'tag' },
        { language: 'english' },
        { minScore: NaN },
        { minScore: 2 },
        { maxWords: -1 },
        { ignore: 'pump' },
        { stopWords: [1] },
        { boost: null },
        { vocabulary: [{ name: 'pump' }] },
        { explain: 1 },
        { limit: 5 },
      ]) {
        await refused(
          extract(TEXT, options),
          'invalid-option',
          RegExp(`'${Object.keys(options)}'`),
        );
      }
      await refused(extract(TEXT, 5), 'invalid-option', /must be an object/);
      assert.deepEqual(await extract(TEXT, { top: undefined }), expected);
    });

    it('refuses text past the limit', () =>
      refused(extract('a'.repeat(20_000_001)), 'too-large', /20,000,000/));

    it('skips spans given in UTF-16 units', async () => {
      const text = '😀😀 Secret recipe. Secret recipe. Sourdough bread needs a sourdough starter.';
      const skip = [{ start: 5, end: text.indexOf('Sourdough') }];
      assert.match(phrasesOf(await extract(text)).join(), /secret/i);
      assert.doesNotMatch(phrasesOf(await extract({ text, skip })).join(), /secret|recipe/i);
    });

    it('follows a vocabulary that changes between calls', async () => {
      const [text, term] = ['Maize and rice grow here.', { label: 'Cereal', synonyms: ['maize'] }];
      const mentioned = async (options) => mentionsOf(text, (await extract(text, options))[0]);
      const [options, unrestricted] = [{ vocabulary: [term] }, await extract(text)];
      assert.deepEqual(await mentioned(options), ['Maize']);
      assert.deepEqual(await extract(text), unrestricted);
      assert.deepEqual(await mentioned(options), ['Maize']);
      term.synonyms.push('rice');
      assert.deepEqual(await mentioned(options), ['Maize', 'rice']);
      assert.deepEqual(await extract(text, { vocabulary: [] }), []);
    });

    it('detects languages, and refuses those that it does not know', async () => {
      const extractor = await createExtractor();
      for (const { language, text } of LANGUAGES.supported) {
        assert.equal(await extractor.detectLanguage(text), language);
      }
      await refused(extract(LANGUAGES.unsupported[0]), 'unsupported-language', /Finnish/);
    });

    it('loads a model file, and says what is wrong with a bad one', async () => {
      const extractor = await createExtractor({ model: MODEL });
      assert.deepEqual(await extractor.extract(TEXT), await extract(TEXT));
      await refused(
        createExtractor({ model: MODEL.subarray(0, 999) }),
        'invalid-model',
        /cut short/,
      );
      await refused(createExtractor({ model: 'best' }), 'invalid-option', /'model'/);
    });
  });
}
