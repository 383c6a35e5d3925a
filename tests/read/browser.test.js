// Every reader works in a browser, on the page and in a worker, however the package is bundled.
import assert from 'node:assert/strict';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { serveFolder } from '../../scripts/static-server.js';
import { articleFiles, TITLE } from '../support/article.js';
import { launch } from '../support/browser.js';
import { pptx, shape } from '../support/zipped-files.js';

const POLICY = "default-src 'none'; script-src 'self'; worker-src 'self' blob:; img-src 'self'";

const root = await mkdtemp(join(tmpdir(), 'keylight-read-'));
for (const part of ['package.json', 'dist']) {
  await cp(part, join(root, 'node_modules/keylight', part), { recursive: true });
}
const entry = join(root, 'app.js');
const app = (specifier) => `import { readDocument } from '${specifier}';
  globalThis.read = (files) =>
    Promise.all(files.map(([name, bytes]) => readDocument(new File([new Uint8Array(bytes)], name))));`;
await writeFile(entry, app('keylight/read'));
await writeFile(join(root, 'index.html'), '<!doctype html><title>Reading</title>');

/** Each writes `app.js` to its own folder, and gives its warnings. */
const BUNDLERS = {
  async plain(folder) {
    await cp('dist', folder, { recursive: true });
    await writeFile(join(folder, 'app.js'), app('./read.js'));
    return [];
  },
  async esbuild(outdir) {
    const options = { entryPoints: [entry], outdir, bundle: true, splitting: true, format: 'esm' };
    return (await esbuild.build(options)).warnings;
  },
  async vite(outDir) {
    const warnings = [];
    const rollupOptions = {
      input: entry,
      output: { entryFileNames: 'app.js' },
      onwarn: ({ message }) => warnings.push(message),
    };
    // Vite's advice to load large chunks lazily is what the package does already.
    const build = { outDir, rollupOptions, modulePreload: false, chunkSizeWarningLimit: 2000 };
    await vite.build({ root, base: './', logLevel: 'error', configFile: false, build });
    return warnings;
  },
  async webpack(path) {
    const stats = await promisify(webpack)({
      mode: 'production',
      context: root,
      entry,
      experiments: { outputModule: true },
      output: { path, filename: 'app.js', module: true },
      optimization: { minimize: false },
      performance: false,
    });
    return [...stats.compilation.errors, ...stats.compilation.warnings];
  },
};

const tracker =
  '<img src="/pixel.png"><link rel="stylesheet" href="/look.css"><iframe src="/frame">';
const files = await articleFiles();
files['article.html'] = Buffer.concat([files['article.html'], Buffer.from(tracker)]);
delete files['article.txt'];
files['talk.pptx'] = pptx([[shape(TITLE, 'title')]]);
files['mail.eml'] = Buffer.from(`Subject: ${TITLE}\nContent-Type: text/html\n\n<p>Read this.`);
files['windows.md'] = Buffer.from(`# ${TITLE}\n\nThe café is open.`, 'latin1');
const uploads = Object.entries(files).map(([name, bytes]) => [name, [...bytes]]);

const server = await serveFolder(root, 0, { 'Content-Security-Policy': POLICY });
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
  await rm(root, { recursive: true });
});

async function readOnPage(url, uploads) {
  await import(url);
  return globalThis.read(uploads);
}

/** Gives the worker's first message, so that a stray one would show. */
function readInWorker(url, uploads) {
  const source = `import '${url}'; onmessage = ({ data }) => read(data).catch(String).then(postMessage);`;
  const script = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(script, { type: 'module' });
  worker.postMessage(uploads);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  });
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`${name}: all formats are read, and nothing but code is requested`, async () => {
    assert.deepEqual(await bundle(join(root, name)), []);
    const page = await browser.newPage();
    await page.goto(server.url);
    const noise = [];
    page.on(
      'request',
      (request) => /\.m?js$|^blob:|favicon/.test(request.url()) || noise.push(request.url()),
    );
    page.on(
      'console',
      (message) => /favicon/.test(message.location().url) || noise.push(message.text()),
    );
    for (const read of [readOnPage, readInWorker]) {
      const documents = await page.evaluate(read, `${server.url}${name}/app.js`, uploads);
      assert.deepEqual(
        documents.map?.(({ title }) => title) ?? documents,
        uploads.map(() => TITLE),
      );
    }
    assert.deepEqual(noise, []);
  });
}
