// The extended build and the papers' models are files of their own, which several entries share.
// Splitting would also move shared code out of dist/index.js, which must work alone.
import { readdir } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundle } from './bundle.js';

const FOLDER = 'on-demand';

export const onDemand: Plugin = {
  name: 'on-demand',
  setup(build) {
    build.onResolve({ filter: /\.klm$|\/builds\/extended/ }, ({ path, kind }) =>
      kind === 'dynamic-import'
        ? { path: `./${FOLDER}/${parse(path).name}.js`, external: true }
        : undefined,
    );
  },
};

export async function bundleOnDemandParts(): Promise<void> {
  const models = (await readdir('models/papers')).filter((name) => name.endsWith('.klm'));
  await bundle({
    entryPoints: [
      'js/builds/extended.ts',
      'js/builds/extended-wasm.ts',
      ...models.map((name) => `models/papers/${name}`),
    ],
    entryNames: '[name]',
    outdir: `dist/${FOLDER}`,
  });
}
