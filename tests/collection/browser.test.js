import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { analyzeCollection } from '../../dist/collection.js';
import { serveFolder } from '../../scripts/static-server.js';
import { launch } from '../support/browser.js';
import { workspace } from '../support/command-line.js';
import { POSTS } from './posts.js';

const ITEMS = Object.entries(POSTS).map(([id, input]) => ({ id, input }));
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";

async function analyzeOnPage(url, items, options) {
  const { analyzeCollection } = await import(url);
  return JSON.stringify(await analyzeCollection(items, options));
}

for (const name of ['chromium', 'firefox']) {
  test(`${name} gives what Node gives, from either kind of worker`, async (t) => {
    const { cwd } = workspace(t, { 'index.html': '<!doctype html><title>Posts</title>' });
    for (const file of ['collection.js', 'collection-thread.js', 'on-demand']) {
      cpSync(new URL(`../../dist/${file}`, import.meta.url), join(cwd, file), { recursive: true });
    }
    const server = await serveFolder(cwd, 0, { 'Content-Security-Policy': POLICY });
    t.after(() => server.close());
    const browser = await launch(name);
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(server.url);
    for (const options of [{}, { workerUrl: '/collection-thread.js' }]) {
      const found = await page.evaluate(
        analyzeOnPage,
        `${server.url}collection.js`,
        ITEMS,
        options,
      );
      assert.deepEqual(JSON.parse(found), await analyzeCollection(ITEMS));
    }
  });
}
