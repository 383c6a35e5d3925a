// Bundles `keylight` and `keylight/worker`, each as one file with the wasm inside.
import { readFile } from 'node:fs/promises';
import { bundle } from '../bundle.js';
import { bundleOnDemandParts, onDemand } from '../on-demand.js';

await bundleOnDemandParts();
await bundle({ entryPoints: ['js/index.ts'], outfile: 'dist/index.js', plugins: [onDemand] });
await bundle({
  entryPoints: ['js/worker/thread.ts'],
  outfile: 'dist/worker-thread.js',
  format: 'iife',
});
await bundle({
  entryPoints: ['js/worker/index.ts'],
  outfile: 'dist/worker.js',
  plugins: [onDemand],
  define: { THREAD_SOURCE: JSON.stringify(await readFile('dist/worker-thread.js', 'utf8')) },
});
