import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createExtractor } from '../../dist/index.js';
import { evaluate, LEARNERS, train } from '../../dist/train.js';
import { EXAMPLES, UNSEEN } from '../support/labelled.js';

test('adapting helps on held-out documents, and the model does so in use', async () => {
  const reports = [];
  const onProgress = (done, total) => reports.push(done / total);
  const { model, before, after, ...rest } = await train(EXAMPLES, { top: 1, onProgress });
  assert.deepEqual(rest, { documents: 72, heldOut: 72, skipped: [] });
  assert.ok(before.f1 < 60 && after.f1 > 90, `${before.f1} ${after.f1}`);
  assert.deepEqual(
    reports,
    [...new Set(reports)].sort((a, b) => a - b),
  );
  assert.ok(reports.length > 10 && reports.at(-1) === 1);

  const [best] = (await createExtractor({ model })).extract(UNSEEN, { explain: true });
  const { baseline, features } = best.explanation;
  const sum = features.reduce((sum, { contribution }) => sum + contribution, baseline);
  assert.equal(best.text, 'bottle');
  assert.ok(Math.abs(1 / (1 + Math.exp(-sum)) - best.score) < 1e-6);
  assert.ok(features.find(({ name }) => name === 'Preference').contribution > 0);
});

test('each learner makes a model of its own', async () => {
  const scores = new Set();
  for (const learner of LEARNERS) {
    const { model } = await train(EXAMPLES, { learner });
    scores.add((await createExtractor({ model })).extract(UNSEEN)[0].score);
  }
  assert.equal(scores.size, 7);
});

test('evaluation pools stemmed matches, counts absent labels and masks a keyword line', async () => {
  const examples = [
    { input: 'The violin.', keyphrases: ['Violins', 'cello', 'viola'] },
    { input: 'The orchard.\nKeywords: cider, perry', keyphrases: ['cider'] },
  ];
  const { precision, recall, f1 } = await evaluate(examples, { model: 'kea' });
  assert.deepEqual([precision, recall, f1], [50, 25, 100 / 3]);
});

test('useless examples are named, and the rest are used', async () => {
  async function* examples() {
    yield* EXAMPLES;
    yield { input: 'The violin.', keyphrases: [' '] };
    yield { name: 'b.txt', input: 'ฤดูหนาวปีนี้อบอุ่นมาก และลานสกีหลายแห่งไม่ได้เปิด', keyphrases: ['ลานสกี'] };
  }
  const { documents, skipped } = await evaluate(examples());
  assert.equal(documents, 72);
  assert.match(skipped.join('\n'), /^Example 73 has no keyphrases.\nb.txt .* language/);
});

test('a wrong call says what is wrong', async () => {
  for (const [examples, options, code, message] of [
    ['text', {}, 'invalid-input', /array/],
    [[], {}, 'invalid-input', /No document/],
    [[EXAMPLES[0], { input: 'a', keyphrases: 'b' }], {}, 'invalid-input', /^Example 2: .*array/],
    [[{ text: 'a', keyphrases: ['a'] }], {}, 'invalid-input', /^Example 1: The input/],
    [EXAMPLES.slice(0, 3), {}, 'invalid-input', /at least 5/],
    [EXAMPLES, { learner: 'svm' }, 'invalid-option', /'ripper'/],
    [EXAMPLES, { epochs: 3 }, 'invalid-option', /epochs/],
  ]) {
    await assert.rejects(train(examples, options), { code, message });
  }
});

test('aborting, or a failure of onProgress, ends a training', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(train(EXAMPLES, options), { code: 'aborted' });
  await assert.rejects(train(EXAMPLES, { onProgress: () => assert.fail('mine') }), /mine/);
});
