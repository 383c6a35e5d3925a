import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, afterEach, before, describe } from 'node:test';
import { fileURLToPath } from 'node:url';
import { serveFolder } from '../../../scripts/static-server.ts';
import { launch } from '../../support/browser.js';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** WebKit's driver exists only for Linux. */
const BROWSERS = ['chromium', 'firefox', ...(process.platform === 'linux' ? ['webkit'] : [])];

function selfSigned() {
  const words =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1 -keyout -';
  const pem = execFileSync('openssl', words.split(' '), { stdio: 'pipe' });
  return { key: pem, cert: pem };
}

/**
 * Declares the same tests for each browser, or for those that `BROWSERS` names.
 * An uncaught error in a page fails its test.
 */
export function inEachBrowser(title, declare) {
  for (const name of process.env.BROWSERS?.split(',') ?? BROWSERS) {
    describe(`${title} (${name})`, () => {
      let browser;
      // One of the runs is over HTTPS, as a published page is.
      const tls = name === 'webkit' ? selfSigned() : undefined;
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
        const server = await serveFolder(folder, 0, headers, tls);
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
        const server = (tls ? createSecureServer : createServer)(tls ?? {}, (request, response) => {
          requests.push(request.url);
          response
            .writeHead(200, { 'access-control-allow-origin': '*', connection: 'close' })
            .end();
        });
        await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
        cleanUps.push(() => void server.close());
        return { url: `http${tls ? 's' : ''}://127.0.0.1:${server.address().port}/`, requests };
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
