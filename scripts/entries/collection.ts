// Bundles `keylight/collection` with its worker inside. It loads the extended wasm on demand.
import { bundle, bundleThread, threadInside } from '../bundle.js';
import { onDemand } from '../on-demand.js';

await bundleThread('collection');
await bundle({
  entryPoints: ['js/collection/index.ts'],
  outfile: 'dist/collection.js',
  plugins: [onDemand],
  define: await threadInside('collection'),
});
