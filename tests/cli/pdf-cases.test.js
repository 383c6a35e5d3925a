// Model-written PDFs, one for each kind of fault that was reported against the reader.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { extract } from '../../dist/index.js';
import { readDocument } from '../../dist/read.js';
import { jsonLines, phrasesOf, workspace } from '../support/command-line.js';

const pathOf = (name) => fileURLToPath(new URL(`../fixtures/pdf/${name}`, import.meta.url));
const CASES = jsonLines(readFileSync(pathOf('cases.jsonl'), 'utf8'));

test('the reported PDFs, through the package and the command line', async (t) => {
  const printed = jsonLines(
    workspace(t).run(['--json', ...CASES.map(({ file }) => pathOf(file))]).stdout,
  );
  for (const [index, { why, file, include, exclude }] of CASES.entries()) {
    await t.test(why, async () => {
      const keyphrases = await extract(await readDocument(readFileSync(pathOf(file))));
      const found = phrasesOf({ keyphrases });
      assert.deepEqual(phrasesOf(printed[index]), found);
      for (const phrase of include) assert.ok(found.includes(phrase), `found ${found}`);
      for (const phrase of exclude) assert.ok(!found.includes(phrase.toLowerCase()), phrase);
    });
  }
});

test('a small file that unpacks to 1,200 MB is refused', (t) => {
  const { stderr, status } = workspace(t).run([pathOf('unpacks-to-1200mb.pdf')]);
  assert.match(stderr, /takes over 200 MB to unpack/);
  assert.equal(status, 1);
});
