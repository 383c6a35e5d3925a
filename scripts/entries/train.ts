// Bundles `keylight/train`. The parsers of front matter load on first use.
import { readFile } from 'node:fs/promises';
import { builtEntries } from '../built-entries.js';
import { bundle } from '../bundle.js';
import { appendLicences } from '../licences.js';
import { onDemand } from '../on-demand.js';

await bundle({
  entryPoints: ['js/train/thread.ts'],
  outfile: 'dist/train-thread.js',
  format: 'iife',
});
const { metafile } = await bundle({
  entryPoints: { train: 'js/train/index.ts' },
  outdir: 'dist',
  splitting: true,
  chunkNames: 'train-[name]-[hash]',
  plugins: [builtEntries, onDemand],
  define: { THREAD_SOURCE: JSON.stringify(await readFile('dist/train-thread.js', 'utf8')) },
  metafile: true,
});
await appendLicences(metafile);
