// Writes FILE.gz. Zopfli's gzip of the wasm is 9% smaller than zlib's, and unpacks as fast.
import { readFile, writeFile } from 'node:fs/promises';
import { gzipAsync } from '@gfx/zopfli';

const [path = ''] = process.argv.slice(2);
await writeFile(
  `${path}.gz`,
  await gzipAsync(await readFile(path), { numiterations: 2, blocksplittingmax: 0 }),
);
