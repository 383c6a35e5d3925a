// Bundles `keylight/collection` as one file, with a worker and the second wasm build inside.
import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundle } from '../bundle.js';

/** The engine names the core's build. The collection's build has all of its exports, and more. */
const collectionBuild: Plugin = {
  name: 'collection-build',
  setup(build) {
    build.onResolve({ filter: /\/build\/core\// }, ({ path }) => ({
      path: resolve('build/collection', basename(path)),
    }));
  },
};

await bundle({
  entryPoints: ['js/collection/thread.ts'],
  outfile: 'dist/collection-thread.js',
  format: 'iife',
  plugins: [collectionBuild],
});
await bundle({
  entryPoints: ['js/collection/index.ts'],
  outfile: 'dist/collection.js',
  define: { THREAD_SOURCE: JSON.stringify(await readFile('dist/collection-thread.js', 'utf8')) },
});
