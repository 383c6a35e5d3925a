import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { analyzeCollection } from '../../dist/collection.js';
import * as inThread from '../../dist/index.js';
import * as inWorker from '../../dist/worker.js';
import { workspace } from '../support/command-line.js';
import { UNSEEN } from '../support/labelled.js';
import { caseText, mentionsOf } from '../support/texts.js';

const TEXT = `😀 ${caseText('plural-variants')}`;
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/format-1/${name}.klm`, import.meta.url));

test('each shipped model gives its own results, the same in a worker', async () => {
  const seen = new Set();
  for (const model of ['default', 'c45', 'bayes', 'kea', 'sztergak']) {
    const [here, there] = await Promise.all(
      [inThread, inWorker].map(({ createExtractor }) => createExtractor({ model })),
    );
    const found = here.extract(TEXT, { explain: true });
    assert.deepEqual(await there.extract(TEXT, { explain: true }), found);
    there.terminate();
    assert.ok(mentionsOf(TEXT, found[0]).includes(found[0].text));
    assert.equal(found[0].explanation.path?.length > 0, model === 'c45');
    seen.add(found.map(({ score }) => score).join());
  }
  assert.equal(seen.size, 5);
});

test('saved files of every kind load, and spoiled ones are refused with the cause', async () => {
  for (const { createExtractor } of [inThread, inWorker]) {
    for (const file of ['adapt', 'ripper'].map(fixture)) {
      const extractor = await createExtractor({ model: file });
      assert.equal((await extractor.extract(UNSEEN))[0].text, 'bottle');
      extractor.terminate?.();
      const changed = (at, byte) => file.map((old, index) => (index === at ? byte : old));
      for (const [model, message] of [
        [file.subarray(0, -1), /cut short/],
        [changed(30, ~file[30]), /checksum/],
        [changed(8, 9), /format 9.*update/],
        [changed(10, 9), /malformed/],
      ]) {
        await assert.rejects(createExtractor({ model }), { code: 'invalid-model', message });
      }
    }
  }
});

test('a file with a section that a later release added asks for an update', async () => {
  const model = readFileSync(new URL('../../models/default.klm', import.meta.url));
  model.write('ranked', model.indexOf('ranker'));
  // A zlib stream ends with the Adler-32 checksum of its contents.
  model.writeUInt32LE(deflateSync(model.subarray(20)).subarray(-4).readUInt32BE(), 16);
  const refusal = { code: 'invalid-model', message: /ranked.*later release.*update/ };
  await assert.rejects(inThread.createExtractor({ model }), refusal);
});

test('a collection takes any model', async () => {
  const items = [{ id: 'a', input: UNSEEN }];
  const best = async (model) => (await analyzeCollection(items, { model })).documents[0].tags[0];
  assert.equal((await best(fixture('c45'))).text, 'bottle');
  assert.notEqual((await best('kea')).score, (await best('default')).score);
});

test('index.js alone runs the default model, and says what the others lack', async (t) => {
  const copy = join(workspace(t).cwd, 'index.mjs');
  copyFileSync(new URL('../../dist/index.js', import.meta.url), copy);
  const { createExtractor, extract } = await import(pathToFileURL(copy));
  await assert.rejects(createExtractor({ model: 'c45' }), { code: 'unavailable', message: /dist/ });
  assert.deepEqual(await extract(TEXT), await inThread.extract(TEXT));
});
