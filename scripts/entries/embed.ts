// Each script is one file that a site can copy alone. Only the first has the wasm inside.
import { bundle, threadInside } from '../bundle.js';
import { onDemand } from '../on-demand.js';

await bundle({ entryPoints: ['js/embed/tags.ts'], outfile: 'dist/embed-tags.js' });
await bundle({
  entryPoints: ['js/embed/index.ts'],
  outfile: 'dist/embed.js',
  plugins: [onDemand],
  define: await threadInside('worker'),
});
