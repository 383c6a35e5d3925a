// Bundles `keylight/read`. Each format's libraries go into chunks that load on first use.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { transform, type Plugin } from 'esbuild';
import { bundle } from '../bundle.js';
import { appendLicences } from '../licences.js';

/**
 * pdf.js makes each saved text state the prototype of the next, and V8's memory then grows with the
 * square of their number: gigabytes for a page of 8,000 labels. A plain copy holds the same values.
 */
function withPlainStateCopies(source: string): string {
  const inherited = 'Object.assign(Object.create(this), this)';
  if (!source.includes(inherited))
    throw new Error('pdf.js has changed how it copies a text state.');
  return source.replace(
    inherited,
    'Object.assign(Object.create(Object.getPrototypeOf(this)), this)',
  );
}

/** As published, pdf.js acts on its surroundings as it loads. These settings keep it to itself. */
const containedPdfJs: Plugin = {
  name: 'contained-pdf-js',
  setup(build) {
    build.onLoad({ filter: /pdfjs-dist.*\.mjs$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const { code } = await transform(
        path.endsWith('worker.mjs') ? withPlainStateCopies(source) : source,
        {
          define: {
            // In Node it would look for a native canvas, and print warnings without one.
            process: 'undefined',
            // In a worker it would post to, and listen on, the application's own channel.
            'self.postMessage': 'undefined',
            // An application's own copy of pdf.js would find ours there, and refuse its version.
            'globalThis.pdfjsWorker': 'globalThis.keylightPdfWorker',
            'globalThis.pdfjsLib': 'globalThis.keylightPdfLibrary',
            'import.meta.url': '""',
          },
          // It imports only optional parts, by computed names that users' bundlers would warn of.
          supported: { 'dynamic-import': false },
        },
      );
      return { contents: (await transform(code, { define: { require: 'undefined' } })).code };
    });
  },
};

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
  entryPoints: { read: 'js/read/index.ts' },
  outdir: 'dist',
  splitting: true,
  chunkNames: 'readers/[name]-[hash]',
  plugins: [containedPdfJs, encodingOnly],
  metafile: true,
});

await appendLicences(metafile);
