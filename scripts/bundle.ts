import { build, type BuildOptions } from 'esbuild';

/** esbuild with the settings that every shipped script shares. */
export function bundle<T extends BuildOptions>(options: T) {
  return build({
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.gz': 'base64' },
    logLevel: 'warning',
    ...(options as BuildOptions),
  });
}
