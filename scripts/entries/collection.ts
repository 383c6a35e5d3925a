// Bundles `keylight/collection` with its worker inside. It loads the extended wasm on demand.
import { readFile } from 'node:fs/promises';
import { bundle } from '../bundle.js';
import { onDemand } from '../on-demand.js';

await bundle({
  entryPoints: ['js/collection/thread.ts'],
  outfile: 'dist/collection-thread.js',
  format: 'iife',
});
await bundle({
  entryPoints: ['js/collection/index.ts'],
  outfile: 'dist/collection.js',
  plugins: [onDemand],
  define: { THREAD_SOURCE: JSON.stringify(await readFile('dist/collection-thread.js', 'utf8')) },
});
