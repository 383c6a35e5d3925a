import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { createExtractor } from '../../dist/worker.js';
import { caseText } from '../support/texts.js';

const TEXT = caseText('verb-junk');
const LONG = TEXT.repeat(20_000);

test('calls made together each get their own answer', async () => {
  const extractor = await createExtractor();
  const answers = await Promise.all([1, 2, 3].map((top) => extractor.extract(TEXT, { top })));
  assert.deepEqual(
    answers.map(({ length }) => length),
    [1, 2, 3],
  );
});

test('aborting one call leaves the others unharmed', async () => {
  const extractor = await createExtractor();
  const [running, waiting] = [new AbortController(), new AbortController()];
  const calls = Promise.allSettled([
    extractor.extract(LONG, { signal: running.signal }),
    extractor.extract(TEXT, { signal: waiting.signal }),
    extractor.extract(TEXT, { signal: AbortSignal.abort() }),
    extractor.extract(TEXT),
  ]);
  await new Promise(setImmediate);
  waiting.abort();
  running.abort();
  const outcomes = (await calls).map(({ reason, value }) => reason?.code ?? value[0].text);
  assert.deepEqual(outcomes, ['aborted', 'aborted', 'aborted', 'crop rotation']);
});

test('terminating rejects pending calls, and a later call starts afresh', async () => {
  const extractor = await createExtractor();
  const pending = extractor.extract(LONG);
  extractor.terminate();
  await assert.rejects(pending, { code: 'aborted' });
  assert.equal((await extractor.extract(TEXT))[0].text, 'crop rotation');
});

test('a worker that dies rejects its call, and the next call works', async () => {
  const workerUrl = join(mkdtempSync(join(tmpdir(), 'keylight-')), 'fragile.mjs');
  writeFileSync(
    workerUrl,
    `import { parentPort } from 'node:worker_threads';
     import '${new URL('../../dist/worker-thread.js', import.meta.url)}';
     parentPort.on('message', ({ input }) => input?.text === 'die' && process.exit(3));
     const post = parentPort.postMessage.bind(parentPort);
     parentPort.postMessage = (reply) => setImmediate(post, reply);`,
  );
  const extractor = await createExtractor({ workerUrl });
  await assert.rejects(extractor.extract('die'), { code: 'unavailable', message: /exit code 3/ });
  assert.equal((await extractor.extract(TEXT))[0].text, 'crop rotation');
});

test('an idle worker lets the process end', () => {
  const script = `import { extract } from '${new URL('../../dist/worker.js', import.meta.url)}';
    console.log((await extract('Container gardening'))[0].text);`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    timeout: 60_000,
  });
  assert.equal(String(printed), 'Container gardening\n');
});
