// Bundles `keylight/read` and `keylight/pdf`. Each format's libraries go into chunks that load on first use.
import { readFile } from 'node:fs/promises';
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
    // Its statistics load on first use: see js/read/encoding-statistics.ts.
    build.onResolve({ filter: /^jschardet\/models\// }, ({ path }) =>
      source(path.replace('jschardet/', ''))(),
    );
    build.onResolve({ filter: /^\.\/(models|idf)\.bin\.js$/ }, ({ path }) => ({
      path: path.slice(2, path.indexOf('.bin')),
      namespace: 'statistics',
    }));
    build.onLoad({ filter: /./, namespace: 'statistics' }, ({ path }) => ({
      contents: `import { tableNamed } from './js/read/encoding-statistics.ts';
        export const readBytes = () => tableNamed('${path}');`,
      resolveDir: '.',
    }));
    // The sniffer needs the encodings' names alone, not their tables.
    build.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ importer, kind }) =>
      importer.includes('encoding-sniffer')
        ? build.resolve('@exodus/bytes/encoding-lite.js', { kind, resolveDir: '.' })
        : undefined,
    );
    build.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (data, results) => results;',
    }));
  },
};

/** Node 20's own decoder takes Windows-1252 for Latin-1, and so loses a mail's quotation marks. */
const standardMailDecoder: Plugin = {
  name: 'standard-mail-decoder',
  setup(build) {
    build.onLoad({ filter: /postal-mime.*decode-strings\.js$/ }, async ({ path }) => ({
      contents: `import { TextDecoder } from '@exodus/bytes/encoding.js';${await readFile(path, 'utf8')}`,
    }));
  },
};

const { metafile } = await bundle({
  entryPoints: { read: 'js/read/index.ts', pdf: 'js/pdf/index.ts' },
  outdir: 'dist',
  splitting: true,
  chunkNames: 'readers/[name]-[hash]',
  plugins: [pdfJs, encodingOnly, standardMailDecoder],
  metafile: true,
});

await appendLicences(metafile);
