// Bundles `keylight` and `keylight/worker`, each as one file with the wasm inside.
import { readFile } from 'node:fs/promises';
import { bundle } from '../bundle.js';

await bundle({ entryPoints: ['js/index.ts'], outfile: 'dist/index.js' });
await bundle({
  entryPoints: ['js/worker/thread.ts'],
  outfile: 'dist/worker-thread.js',
  format: 'iife',
});
await bundle({
  entryPoints: ['js/worker/index.ts'],
  outfile: 'dist/worker.js',
  define: { THREAD_SOURCE: JSON.stringify(await readFile('dist/worker-thread.js', 'utf8')) },
});
