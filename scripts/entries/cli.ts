// Bundles the command line. It imports the built entries, so the package holds the wasm once.
import { builtEntries } from '../built-entries.js';
import { bundle } from '../bundle.js';

await bundle({
  entryPoints: {
    cli: 'js/cli/main.ts',
    'cli-thread': 'js/cli/extract/thread.ts',
    'cli-site-thread': 'js/cli/site/thread.ts',
  },
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  plugins: [builtEntries],
  // Only `site` needs the parsers of front matter, so it loads them when it runs.
  splitting: true,
  chunkNames: 'cli-[name]-[hash]',
  // Its libraries are ordinary dependencies, which users can audit and update.
  packages: 'external',
});
