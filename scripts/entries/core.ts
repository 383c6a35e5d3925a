// Bundles `keylight` and `keylight/worker`, each as one file with the wasm inside.
import { bundle, bundleThread, threadInside } from '../bundle.js';
import { bundleOnDemandParts, onDemand } from '../on-demand.js';

await bundleOnDemandParts();
await bundle({ entryPoints: ['js/index.ts'], outfile: 'dist/index.js', plugins: [onDemand] });
await bundleThread('worker');
await bundle({
  entryPoints: ['js/worker/index.ts'],
  outfile: 'dist/worker.js',
  plugins: [onDemand],
  define: await threadInside('worker'),
});
