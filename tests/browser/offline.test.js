import assert from 'node:assert/strict';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { fill, press, sees, settled, upload } from './support/page.js';
import { makePdf } from './support/pdf.js';
import { inEachBrowser, ROOT } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS } from './support/texts.js';

inEachBrowser('working offline', ({ visit, serve, folderOf }) => {
  async function firstVisit() {
    const folder = await folderOf({ 'reef.pdf': await makePdf([CORAL_REEFS]) });
    await cp(join(ROOT, 'site'), join(folder, 'tools/keylight'), { recursive: true });
    const server = await serve(folder, { 'cache-control': 'no-store' });
    const page = await visit(`${server.url}tools/keylight/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return { folder, server, page };
  }

  test('after one visit, the core and readers that were never used work without the server', async () => {
    const { folder, server, page } = await firstVisit();
    server.close();
    await page.reload();
    await press(page, /Blog post/);
    await sees(page, 'mark', /sourdough/i);
    await upload(page, folder, 'reef.pdf');
    await sees(page, '.pdf-line', /coral reefs/i);
  });

  test('documents that cannot be compared offline can still be read', async () => {
    const { server, page } = await firstVisit();
    server.close();
    const files = { 'a.txt': HEAT_PUMPS, 'b.txt': CORAL_REEFS };
    await upload(page, await folderOf(files), ...Object.keys(files));
    await sees(page, '#documents .problem', /could not be downloaded/);
    await page.click('[data-key="open b.txt"]');
    await sees(page, '#reader mark', /coral reefs/i);
  });

  test('a model or a language is stored when it is first used, and stays in a new version', async () => {
    const { folder, server, page } = await firstVisit();
    const storedFiles = () =>
      page.evaluate(async () => {
        const newest = await caches.open((await caches.keys()).at(-1));
        return (await newest.keys()).map(({ url }) => url).join();
      });
    assert.doesNotMatch(await storedFiles(), /c45|kea|\/zh-|extended|train|-maps|encoding-tables/);
    await fill(page, '珊瑚礁是许多海洋生物的家园。海水变暖的时候，珊瑚礁会失去藻类。');
    await fill(page, HEAT_PUMPS);
    await page.select('#model', 'c45');
    await settled(page);

    const path = join(folder, 'tools/keylight/service-worker.js');
    await writeFile(path, (await readFile(path, 'utf8')).replace(/[\da-f]{16}/g, 'new'));
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    for (const part of [/c45/, /\/zh-/]) assert.match(await storedFiles(), part);
    assert.doesNotMatch(await storedFiles(), /kea/);

    server.close();
    await page.reload();
    await sees(page, '.phrases .name', /heat pump/i);
    await page.select('#model', 'kea');
    await sees(page, '.problem', /^A part of Keylight could not be downloaded/);
  });

  test('a part that cannot be downloaded is explained in the page’s own words', async () => {
    const folder = await folderOf({});
    await cp(join(ROOT, 'site'), folder, {
      recursive: true,
      filter: (path) => !/post-|service-worker/.test(path),
    });
    const page = await visit((await serve(folder)).url);
    await press(page, /Blog post/);
    await sees(page, '#notice', /^A part of Keylight could not be downloaded\. Check your/);
  });

  test('an open tab is offered a new version, and keeps its text', async () => {
    const { folder, page } = await firstVisit();
    await fill(page, HEAT_PUMPS);
    const edit = async (name, change) => {
      const path = join(folder, 'tools/keylight', name);
      await writeFile(path, change(await readFile(path, 'utf8')));
    };
    await edit('index.html', (html) => html.replace('<title>', '<title>New '));
    await edit('service-worker.js', (script) => script.replace(/[\da-f]{16}/g, 'new'));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await sees(page, '#notice', /new version/);
    await Promise.all([page.waitForNavigation(), press(page, /^Reload$/)]);
    assert.match(await page.title(), /^New /);
    await sees(page, 'mark', /heat pumps/i);
  });
});
