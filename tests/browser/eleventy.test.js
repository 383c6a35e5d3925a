import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { painted, parts } from './support/host.js';
import { assertAccessible, inEachBrowser, ROOT } from './support/suite.js';

const npm = async (cwd, ...words) => (await promisify(execFile)('npm', words, { cwd })).stdout;
// Waiting for visibility polls; a plain wait misses changes inside a shadow root.
const SHOWN = { visible: true };
let project;

before(async () => {
  project = await mkdtemp(join(tmpdir(), 'keylight-'));
  await cp(join(ROOT, 'examples/eleventy'), project, { recursive: true });
  const packed = await npm(
    ROOT,
    'pack',
    '--ignore-scripts',
    '--json',
    '--pack-destination',
    project,
  );
  const tarball = `./${JSON.parse(packed)[0].filename}`;
  // Eleventy is linked from this project's own copy, so the test needs no network.
  const eleventy = join(ROOT, 'node_modules/@11ty/eleventy');
  await npm(project, 'install', '--offline', '--ignore-scripts', '--no-audit', tarball, eleventy);
  await npm(project, 'run', 'build');
});
after(() => rm(project, { recursive: true }));

inEachBrowser('the Eleventy example, built from the packed tarball', ({ visit, serve }) => {
  const open = async (path) => visit((await serve(join(project, '_site'))).url + path);

  test('a post highlights its phrases and links to a related post', async () => {
    const page = await open('posts/compost/');
    await page.waitForSelector('>>> button[part~=phrase]', SHOWN);
    await page.waitForSelector('>>> [part=link]', SHOWN);
    assert.match((await painted(page)).join(), /compost heap/i);
    assert.equal((await parts(page, 'link', 'pathname'))[0], '/posts/raised-beds/');
    await assertAccessible(page);
  });

  test("the home page shows each post's tags without the full embed", async () => {
    const page = await open('');
    await page.waitForSelector('>>> [part~=phrase]', SHOWN);
    const tags = (await parts(page, 'phrase')).join();
    for (const topic of [/compost/i, /raised bed/i, /bee/i]) assert.match(tags, topic);
    assert.equal(await page.evaluate(() => !!customElements.get('keylight-phrases')), false);
  });
});
