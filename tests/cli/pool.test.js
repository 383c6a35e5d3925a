import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Pool } from '../../js/cli/pool.js';

const DOUBLER = `import { parentPort } from 'node:worker_threads';
  parentPort.on('message', (n) => (n < 0 ? process.exit() : parentPort.postMessage({ value: 2 * n })));`;

test('a thread that dies fails its own task only', async () => {
  const pool = new Pool(new URL(`data:text/javascript,${encodeURIComponent(DOUBLER)}`), null, 2);
  const results = await Promise.all(
    [1, -1, -1, 2, 3].map((n) => pool.run(n).catch(() => 'failed')),
  );
  pool.close();
  assert.deepEqual(results, [2, 'failed', 'failed', 4, 6]);
});
