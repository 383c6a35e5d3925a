// Bundles `keylight/train`. The parsers of front matter load on first use.
import { builtEntries } from '../built-entries.js';
import { bundle, bundleThread, threadInside } from '../bundle.js';
import { appendLicences } from '../licences.js';
import { onDemand } from '../on-demand.js';

await bundleThread('train');
const { metafile } = await bundle({
  entryPoints: { train: 'js/train/index.ts' },
  outdir: 'dist',
  splitting: true,
  chunkNames: 'train-[name]-[hash]',
  plugins: [builtEntries, onDemand],
  define: await threadInside('train'),
  metafile: true,
});
await appendLicences(metafile);
