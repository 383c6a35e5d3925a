// Bundles `keylight` for hosts that forbid compiling WebAssembly, and import .wasm files instead.
import { copyFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { bundle } from '../bundle.js';
import { DATA_PARTS, inclusion, onDemand } from '../on-demand.js';

/** By export condition: how the host marks an import of compiled wasm, and the parts it includes. */
const HOSTS = {
  workerd: { query: '', parts: DATA_PARTS },
  // Vercel's limit on a function's size leaves no room for every part.
  'edge-light': { query: '?module', parts: [] },
};

for (const build of ['core', 'extended']) {
  await copyFile(`build/${build}/keylight.wasm`, `dist/${build}.wasm`);
}

for (const [host, { query, parts }] of Object.entries(HOSTS)) {
  const compiledCore: Plugin = {
    name: 'compiled-core',
    setup(build) {
      const path = `./core.wasm${query}`;
      build.onResolve({ filter: /\.wasm\.gz$/ }, () => ({ path, external: true }));
    },
  };
  const inclusions = [
    inclusion('extended-wasm', `./extended.wasm${query}`),
    ...parts.map(({ name }) => inclusion(name, `./on-demand/${name}.js`)),
  ];
  await bundle({
    entryPoints: ['js/index.ts'],
    outfile: `dist/${host}.js`,
    plugins: [compiledCore, onDemand],
    banner: { js: inclusions.join('') },
  });
}
