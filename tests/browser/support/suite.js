import assert from 'node:assert/strict';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, afterEach, before, describe } from 'node:test';
import { fileURLToPath } from 'node:url';
import { serveFolder } from '../../../scripts/static-server.ts';
import { launch } from '../../support/browser.js';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * Declares the same tests for Chromium and Firefox, or for those that `BROWSERS` names.
 * An uncaught error in a page fails its test.
 */
export function inEachBrowser(title, declare) {
  for (const name of process.env.BROWSERS?.split(',') ?? ['chromium', 'firefox']) {
    describe(`${title} (${name})`, () => {
      let browser;
      const cleanUps = [];
      const errors = [];
      before(async () => (browser = await launch(name)));
      after(() => browser.close());
      afterEach(async () => {
        for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
        assert.deepEqual(errors.splice(0), []);
      });

      async function visit(url) {
        const page = await browser.newPage();
        cleanUps.push(() => page.isClosed() || page.close());
        page.setDefaultTimeout(90_000);
        // Firefox reports blocked and failed downloads in the same way, though no script hears of it.
        page.on(
          'pageerror',
          ({ message }) =>
            /^(?:Content-Security|Failed to load|Loading module)/.test(message) ||
            errors.push(message),
        );
        await page.setViewport({ width: 1200, height: 800 });
        await page.goto(url);
        return page;
      }

      /** Each call is an origin of its own, so tests share no storage. */
      async function serve(folder, headers) {
        const server = await serveFolder(folder, 0, headers);
        cleanUps.push(() => server.close());
        return server;
      }

      /** Writes `{ path: contents }` to a new folder. */
      async function folderOf(files) {
        const folder = await mkdtemp(join(tmpdir(), 'keylight-'));
        cleanUps.push(() => rm(folder, { recursive: true }));
        for (const [path, contents] of Object.entries(files)) {
          await mkdir(dirname(join(folder, path)), { recursive: true });
          await writeFile(join(folder, path), contents);
        }
        return folder;
      }

      /** Another origin, which notes what reaches it. */
      async function bystander() {
        const requests = [];
        const server = createServer((request, response) => {
          requests.push(request.url);
          response
            .writeHead(200, { 'access-control-allow-origin': '*', connection: 'close' })
            .end();
        });
        await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
        cleanUps.push(() => void server.close());
        return { url: `http://127.0.0.1:${server.address().port}/`, requests };
      }

      // Serving the whole project puts the page under a sub-path.
      const openPage = async () => visit(`${(await serve(ROOT)).url}site/`);

      declare({ name, visit, serve, folderOf, bystander, openPage });
    });
  }
}

export async function assertAccessible(page) {
  await page.evaluate(await readFile(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8'));
  const found = await page.evaluate(async () => {
    const rules = { 'target-size': { enabled: true } };
    const { violations } = await window.axe.run({ preload: false, rules });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  assert.deepEqual(found, []);
}
