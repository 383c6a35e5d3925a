// Writes FILE.gz. Zopfli's gzip of the wasm is a tenth smaller than zlib's, and unpacks as fast.
import { readFile, writeFile } from 'node:fs/promises';
import { gzipAsync } from '@gfx/zopfli';

const [path = ''] = process.argv.slice(2);
await writeFile(
  `${path}.gz`,
  await gzipAsync(await readFile(path), { numiterations: 8, blocksplittingmax: 0 }),
);
