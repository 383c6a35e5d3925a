// Bundles the command line. It imports the built entries, so the package holds the wasm once.
import { builtEntries } from '../built-entries.js';
import { bundle } from '../bundle.js';
import { appendLicences } from '../licences.js';

const { metafile } = await bundle({
  entryPoints: {
    cli: 'js/cli/main.ts',
    'cli-thread': 'js/cli/extract/thread.ts',
    'cli-site-thread': 'js/cli/site/thread.ts',
  },
  outdir: 'dist',
  platform: 'node',
  plugins: [builtEntries],
  // Only `site` needs the parsers of front matter, so it loads them when it runs.
  splitting: true,
  chunkNames: 'cli-[name]-[hash]',
  // Its build for Node is CommonJS, which cannot import Node's own modules from inside a bundle.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  metafile: true,
});
await appendLicences(metafile);
