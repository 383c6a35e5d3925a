// Builds the page into site/, from www/ and the package in dist/.
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Metafile } from 'esbuild';
import { bundle } from './bundle.js';

/** What index.html refers to. Each becomes an asset whose name changes with its contents. */
const SOURCES = ['main.ts', 'reading/thread.ts', 'styles/index.css', 'icon.svg'];

const { metafile } = await bundle({
  entryPoints: SOURCES.map((source) => `www/${source}`),
  outdir: 'site/assets',
  entryNames: '[name]-[hash]',
  splitting: true,
  metafile: true,
  loader: { '.svg': 'copy' },
  // Without the `paths` of tsconfig.json, `keylight` is the built package, as it is for any user.
  tsconfigRaw: {},
  // With this condition, the parts that load on demand become chunks.
  conditions: ['production'],
  logOverride: { 'ignored-bare-import': 'silent' },
});

const outputs = metafile?.outputs ?? {};
const addressOf = (output: string) => posix.relative('site', output);

let page = await readFile('www/index.html', 'utf8');
for (const [output, { entryPoint, inputs }] of Object.entries(outputs)) {
  // A copied file has no entry point, only its one input.
  const source = posix.relative('www', entryPoint ?? Object.keys(inputs)[0] ?? '');
  if (!SOURCES.includes(source)) continue;
  page = page.replaceAll(`"${source}"`, `"${addressOf(output)}"`);
}
await writeFile('site/index.html', page);

const STORED_ON_USE = [
  // Models, language packs and the second wasm build.
  /^dist\/on-demand\//,
  /^www\/models\/dialog/,
  // Data for text that is not Unicode, and for East Asian PDFs. It outweighs all the readers.
  /^dist\/readers\/(?:encoding|\w+-maps)-/,
];

/** The outputs that the sources lead to, without passing through one that is stored on use. */
function storedAtOnce(outputs: Metafile['outputs']): Set<string> {
  const found = new Set(Object.keys(outputs).filter((output) => page.includes(addressOf(output))));
  for (const output of found) {
    for (const { path } of outputs[output]?.imports ?? []) {
      const source = outputs[path]?.entryPoint ?? '';
      if (path in outputs && !STORED_ON_USE.some((kind) => kind.test(source))) found.add(path);
    }
  }
  return found;
}

const first = storedAtOnce(outputs);
const all = Object.keys(outputs).sort();
const version = createHash('sha256').update(page).update(all.join()).digest('hex').slice(0, 16);
await bundle({
  entryPoints: ['www/offline/service-worker.ts'],
  outfile: 'site/service-worker.js',
  format: 'iife',
  define: {
    FILES: JSON.stringify(['./', ...[...first].map(addressOf)]),
    ON_USE: JSON.stringify(all.filter((output) => !first.has(output)).map(addressOf)),
    VERSION: JSON.stringify(version),
  },
});
