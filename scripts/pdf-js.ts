// Bundles pdf.js so that it needs no worker file, no address to fetch from and no global name.
import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { transform, type Plugin } from 'esbuild';
import { groupOfMap, MAP_GROUPS } from '../js/read/pdf/map-groups.js';
import { patchedParser } from './pdf-js-patches.js';

/**
 * For corner cases that pdf.js never meets, core-js would replace the thread's own `push`, `JSON.parse`
 * and `JSON.stringify` with slow ones, in Node 20 and older browsers.
 */
const NEEDLESS_POLYFILL = /^es_(?:array_push|json_parse|json_stringify)_namespaceFn\(\);$/gm;

/** As published, pdf.js acts on its surroundings as it loads. These settings keep it to itself. */
async function contained(source: string): Promise<string> {
  const { code } = await transform(source.replace(NEEDLESS_POLYFILL, ''), {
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
  });
  return (await transform(code, { define: { require: 'undefined' } })).code;
}

/** The data files of pdf.js that go into each module: their folder, and their names. */
const DATA: Record<string, [folder: string, belongs: (name: string) => boolean]> = {
  ...Object.fromEntries(
    MAP_GROUPS.map((group) => [
      `${group}-maps`,
      ['cmaps', (name: string) => name.endsWith('.bcmap') && groupOfMap(name) === group],
    ]),
  ),
  'symbol-fonts': ['standard_fonts', (name) => /^Foxit(?:Symbol|Dingbats)/.test(name)],
  'image-decoders': ['wasm', (name) => /^(?:jbig2|openjpeg)\.wasm$/.test(name)],
};

/** Licences of the data that we ship. We leave out the Liberation fonts and QuickJS. */
const LICENCE = /^LICENSE(?:_FOXIT|(?:_PDFJS)?_(?:JBIG2|OPENJPEG))?$/;

/** A module that gives each file by its name, gzipped and in base64. */
async function dataModule(name: string): Promise<string> {
  const [folder, belongs] = DATA[name] ?? [];
  if (!belongs) throw new Error(`There is no group of pdf.js data named ${name}.`);
  const path = `node_modules/pdfjs-dist/${folder}`;
  const files: Record<string, string> = {};
  let licences = '';
  for (const file of (await readdir(path)).sort()) {
    const bytes = await readFile(`${path}/${file}`);
    if (belongs(file)) files[file] = gzipSync(bytes, { level: 9 }).toString('base64');
    if (LICENCE.test(file)) licences += `/*! ${bytes.toString().replaceAll('*/', '* /')}*/\n`;
  }
  return `${licences}export default ${JSON.stringify(files)};`;
}

export const pdfJs: Plugin = {
  name: 'pdf-js',
  setup(build) {
    build.onLoad({ filter: /pdfjs-dist.*\.mjs$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      return {
        contents: await contained(path.endsWith('worker.mjs') ? patchedParser(source) : source),
      };
    });
    build.onResolve({ filter: /^pdf-js-data\// }, ({ path }) => ({
      path: path.replace(/.*\//, ''),
      namespace: 'pdf-js-data',
    }));
    build.onLoad({ filter: /./, namespace: 'pdf-js-data' }, async ({ path }) => ({
      contents: await dataModule(path),
    }));
  },
};
