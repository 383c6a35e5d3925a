// Bundles the command line. It imports the built entries, so the package holds the wasm once.
import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { bundle } from '../bundle.js';

const builtEntries: Plugin = {
  name: 'built-entries',
  setup(build) {
    build.onResolve({ filter: /^keylight(\/|$)/ }, ({ path }) => ({
      path: `./${path.split('/')[1] ?? 'index'}.js`,
      external: true,
    }));
  },
};

await bundle({
  entryPoints: { cli: 'js/cli/main.ts', 'cli-thread': 'js/cli/extract/thread.ts' },
  outdir: 'dist',
  platform: 'node',
  plugins: [builtEntries],
  footer: {
    js: `/*! csv-stringify\n${await readFile('node_modules/csv-stringify/LICENSE', 'utf8')}*/`,
  },
});
