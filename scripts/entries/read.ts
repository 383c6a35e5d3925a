// Bundles `keylight/read`. Each format's libraries go into chunks that load on first use.
import { bundle } from '../bundle.js';

await bundle({
  entryPoints: { read: 'js/read/index.ts' },
  outdir: 'dist',
  splitting: true,
  chunkNames: 'readers/[name]-[hash]',
});
