import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

test('after the wasm traps for lack of memory, the same extractor works again', () => {
  const script = `import { createExtractor } from '${new URL('../../dist/index.js', import.meta.url)}';
    const extractor = await createExtractor();
    for (const text of ['soil erosion '.repeat(1_000_000), 'Soil erosion']) {
      try { console.log(extractor.extract(text)[0].text); } catch (error) { console.log(error.code); }
    }`;
  // 320 pages are 20 MB.
  const flags = ['--wasm-max-mem-pages=320', '--input-type=module'];
  assert.equal(
    String(execFileSync(process.execPath, [...flags, '-e', script])),
    'internal\nSoil erosion\n',
  );
});
