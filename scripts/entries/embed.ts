// Each script is one file that a site can copy alone. Only the first has the wasm inside.
import { readFile } from 'node:fs/promises';
import { bundle } from '../bundle.js';

await bundle({
  entryPoints: { embed: 'js/embed/index.ts', 'embed-tags': 'js/embed/tags.ts' },
  outdir: 'dist',
  define: { THREAD_SOURCE: JSON.stringify(await readFile('dist/worker-thread.js', 'utf8')) },
});
