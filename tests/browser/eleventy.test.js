import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cp, rm } from 'node:fs/promises';

import { delimiter, join } from 'node:path';
import { after, before, test } from 'node:test';
import { installPackage } from '../support/install.js';
import { painted, parts } from './support/host.js';
import { assertAccessible, inEachBrowser, ROOT } from './support/suite.js';

// Waiting for visibility polls; a plain wait misses changes inside a shadow root.
const SHOWN = { visible: true };
let project;

before(async () => {
  project = installPackage();
  await cp(join(ROOT, 'examples/eleventy'), project, { recursive: true });
  // Eleventy comes from this project's own copy, so the test needs no network.
  const PATH = join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH;
  execFileSync('npm', ['run', 'build'], {
    cwd: project,
    env: { ...process.env, PATH },
    stdio: 'pipe',
  });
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
    for (const topic of [/compost/i, /raised bed|clay/i, /bee/i]) assert.match(tags, topic);
    for (const href of await parts(page, 'phrase', 'href')) {
      const opened = await page.evaluate(async (href) => (await fetch(href)).text(), href);
      assert.match(opened, /<li><a href="\/posts\//);
    }
    assert.equal(await page.evaluate(() => !!customElements.get('keylight-phrases')), false);
  });
});
