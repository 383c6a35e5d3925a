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
