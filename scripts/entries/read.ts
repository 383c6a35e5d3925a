// Bundles `keylight/read` and `keylight/pdf`. Each format's libraries go into chunks that load on first use.
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundle } from '../bundle.js';
import { appendLicences } from '../licences.js';
import { pdfJs } from '../pdf-js.js';

/**
 * jschardet also names each text's language, which we do not use. That alone unpacks 23 MB of models,
 * even for UTF-8, and then takes longer for each file than extraction does.
 */
const encodingOnly: Plugin = {
  name: 'encoding-only',
  setup(build) {
    const source = (path: string) => () => ({
      path: resolve('node_modules/jschardet/build', path),
    });
    build.onResolve({ filter: /^jschardet$/ }, source('index.js'));
    build.onResolve(
      { filter: /runtime\/decompress\.js$/ },
      source('runtime/decompress.browser.js'),
    );
    build.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (data, results) => results;',
    }));
  },
};

const { metafile } = await bundle({
  entryPoints: { read: 'js/read/index.ts', pdf: 'js/pdf/index.ts' },
  outdir: 'dist',
  splitting: true,
  chunkNames: 'readers/[name]-[hash]',
  plugins: [pdfJs, encodingOnly],
  metafile: true,
});

await appendLicences(metafile);
