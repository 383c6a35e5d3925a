// Builds the page into site/, from www/ and the package in dist/.
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { posix } from 'node:path';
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

let page = await readFile('www/index.html', 'utf8');
for (const [output, { entryPoint, inputs }] of Object.entries(metafile?.outputs ?? {})) {
  // A copied file has no entry point, only its one input.
  const source = posix.relative('www', entryPoint ?? Object.keys(inputs)[0] ?? '');
  if (!SOURCES.includes(source)) continue;
  page = page.replaceAll(`"${source}"`, `"${posix.relative('site', output)}"`);
}
await writeFile('site/index.html', page);

const files = ['./', ...(await readdir('site/assets')).sort().map((name) => `assets/${name}`)];
const version = createHash('sha256').update(page).update(files.join()).digest('hex').slice(0, 16);
await bundle({
  entryPoints: ['www/offline/service-worker.ts'],
  outfile: 'site/service-worker.js',
  format: 'iife',
  define: { FILES: JSON.stringify(files), VERSION: JSON.stringify(version) },
});
