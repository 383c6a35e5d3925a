import { readFile } from 'node:fs/promises';
import { build, type BuildOptions } from 'esbuild';
import { manifest } from './manifest.js';

/** esbuild with the settings that every shipped script shares. */
export function bundle<T extends BuildOptions>(options: T) {
  return build({
    bundle: true,
    minify: true,
    format: 'esm',
    target: [
      'es2022',
      'node20',
      ...manifest.browserslist.map((browser) => browser.replace(' ', '')),
    ],
    loader: { '.gz': 'base64' },
    logLevel: 'warning',
    ...(options as BuildOptions),
  });
}

/** Writes `dist/NAME-thread.js` from `js/NAME/thread.ts`. */
export const bundleThread = (name: string) =>
  bundle({
    entryPoints: [`js/${name}/thread.ts`],
    outfile: `dist/${name}-thread.js`,
    format: 'iife',
  });

/** The `define` that puts that script inside an entry, for js/worker/bundled-script.ts. */
export const threadInside = async (name: string) => ({
  THREAD_SOURCE: JSON.stringify(await readFile(`dist/${name}-thread.js`, 'utf8')),
});
