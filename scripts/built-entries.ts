import type { Plugin } from 'esbuild';

/** Makes a script in dist/ import the package's other entries from beside it. */
export const builtEntries: Plugin = {
  name: 'built-entries',
  setup(build) {
    build.onResolve({ filter: /^keylight(\/|$)/ }, ({ path }) => ({
      path: `./${path.split('/')[1] ?? 'index'}.js`,
      external: true,
    }));
  },
};
