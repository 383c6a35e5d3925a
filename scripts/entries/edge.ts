// Bundles `keylight` for hosts that forbid compiling WebAssembly, and import .wasm files instead.
import { copyFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundle } from '../bundle.js';
import { appendLicences } from '../licences.js';
import { onDemand, writeIncludes } from '../on-demand.js';

/** By export condition: how the host marks an import of compiled wasm, and what it includes unasked. */
const HOSTS = {
  workerd: { query: '', included: "import './include-workerd/all.js';" },
  // Vercel's limit on a function's size leaves no room for every part.
  'edge-light': { query: '?module', included: '' },
};

for (const build of ['core', 'extended']) {
  await copyFile(`build/${build}/keylight.wasm`, `dist/${build}.wasm`);
}

for (const [host, { query, included }] of Object.entries(HOSTS)) {
  const forHost: Plugin = {
    name: 'for-host',
    setup(build) {
      const path = `./core.wasm${query}`;
      build.onResolve({ filter: /\.wasm\.gz$/ }, () => ({ path, external: true }));
      build.onResolve({ filter: /\/gunzip\.js$/ }, () => ({
        path: resolve('js/builds/edge-gunzip.ts'),
      }));
    },
  };
  await writeIncludes(`include-${host}`, `extended.wasm${query}`);
  const { metafile } = await bundle({
    entryPoints: ['js/index.ts'],
    outfile: `dist/${host}.js`,
    plugins: [forHost, onDemand],
    banner: { js: included },
    metafile: true,
  });
  await appendLicences(metafile);
}
