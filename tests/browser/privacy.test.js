import assert from 'node:assert/strict';
import { test } from 'node:test';
import { download, fill, listed, press, sees, upload } from './support/page.js';
import { makePdf } from './support/pdf.js';
import { inEachBrowser, ROOT } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS } from './support/texts.js';

inEachBrowser('privacy', ({ name, visit, serve, openPage, folderOf, bystander }) => {
  test("nothing is requested but the page's own files, whatever a document refers to", async () => {
    const other = await bystander();
    const page = await visit('about:blank');
    const requests = [];
    // WebKit's driver reports no requests, so there only the other origin is watched.
    if (name !== 'webkit')
      page.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
    const home = `${(await serve(ROOT)).url}site/`;
    await page.goto(home);
    const html = `<html><link rel="stylesheet" href="${other.url}a.css"><body><p>${HEAT_PUMPS}</p>
      <img src="${other.url}b.png"><iframe src="${other.url}c"></iframe></body></html>`;
    await fill(page, html);
    await sees(page, '#reader mark', /heat pumps/i);
    await upload(page, await folderOf({ 'reef.pdf': await makePdf([CORAL_REEFS]) }), 'reef.pdf');
    await sees(page, '.pdf-line', /coral reefs/i);
    await download(page, 'Highlighted text');

    const ownFile = /^GET (?:blob:.*|HOME(?:service-worker\.js|assets\/[\w-]+\.\w+)?)$/;
    assert.ok(name === 'webkit' || requests.length > 3);
    assert.deepEqual(
      requests.filter((line) => !ownFile.test(line.replace(home, 'HOME'))),
      [],
    );
    assert.deepEqual(other.requests, []);
  });

  test(
    'its workers start from Blobs',
    { skip: name === 'webkit' && 'no script can run first' },
    async () => {
      const page = await visit('about:blank');
      await page.evaluateOnNewDocument(() => {
        window.workerUrls = [];
        window.Worker = class extends Worker {
          constructor(url, options) {
            super(url, options);
            window.workerUrls.push(String(url));
          }
        };
      });
      await page.goto(`${(await serve(ROOT)).url}site/`);
      await fill(page, HEAT_PUMPS);
      const schemes = await page.evaluate(() => window.workerUrls.map((url) => url.split(':')[0]));
      assert.deepEqual(schemes, ['blob', 'blob']);
    },
  );

  test('the policy stops a request from the page, and from workers made as its own are', async () => {
    const other = await bystander();
    const page = await openPage();
    const outcomes = await page.evaluate(async (url) => {
      const script = `fetch('${url}').then(() => 'sent', () => 'stopped').then(postMessage)`;
      const blob = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
      const inWorker = (type) =>
        new Promise((resolve) => (new Worker(blob, { type }).onmessage = (e) => resolve(e.data)));
      const inPage = fetch(url).then(
        () => 'sent',
        () => 'stopped',
      );
      return Promise.all([inPage, inWorker('classic'), inWorker('module')]);
    }, other.url);
    assert.deepEqual(outcomes, ['stopped', 'stopped', 'stopped']);
    assert.deepEqual(other.requests, []);
  });

  test('a reload keeps the work; another tab and lasting storage have none of it', async () => {
    const page = await openPage();
    await fill(page, HEAT_PUMPS);
    await fill(page, '3', '#top');
    await page.click('.dismiss');
    await page.waitForSelector('.dismissed');
    const phrases = await listed(page);
    await upload(page, await folderOf({ 'reef.txt': CORAL_REEFS }), 'reef.txt');
    await page.waitForSelector('#reader mark');

    await page.reload();
    await sees(page, '#reader mark', /coral reefs/i);
    await press(page, /^Close$/);
    await page.waitForSelector('.dismissed');
    assert.deepEqual(await listed(page), phrases);

    const tab = await visit(page.url());
    await tab.waitForSelector('.welcome');
    const kept = await tab.evaluate(async () => [
      document.getElementById('text').value,
      document.cookie,
      localStorage.length,
      await indexedDB.databases(),
    ]);
    assert.deepEqual(kept, ['', '', 0, []]);
  });
});
