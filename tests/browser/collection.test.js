import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { download, press, sees, textsOf, upload } from './support/page.js';
import { assertAccessible, inEachBrowser } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS } from './support/texts.js';

const FILES = {
  'notes/houses.txt': HEAT_PUMPS,
  'notes/deep/flats.txt': `Heat pumps in flats

A block of flats can share heat pumps on its roof. Tenants then pay for the warmth that they use.

Landlords worry about noise, but modern heat pumps are quieter than a gas boiler.`,
  'notes/reefs.txt': CORAL_REEFS,
  'notes/broken.pdf': '%PDF-1.4 and nothing more',
  'notes/photo.jpg': 'not a document',
  'notes/.drafts/secret.txt': CORAL_REEFS,
};
const TOPIC = /^heat pumps?$/i;

inEachBrowser('many documents', ({ name, openPage, folderOf }) => {
  async function overview() {
    const [page, folder] = [await openPage(), await folderOf(FILES)];
    await upload(page, folder, ...Object.keys(FILES).slice(0, 4));
    await page.waitForSelector('.cards');
    return { page, folder };
  }
  const cardCount = async (page) => (await page.$$('.cards > li')).length;

  test('each has its phrases and related documents, and a bad one is named', async () => {
    const { page } = await overview();
    const [flats, houses, reefs] = await textsOf(page, '.cards > li');
    assert.match(flats, /flats\.txt.*Related.*houses/s);
    assert.match(houses, /houses\.txt.*Related.*flats/s);
    assert.match(reefs, /coral reef/i);
    await sees(page, '.failures li', /broken\.pdf/);
    const { text } = await download(page, 'CSV');
    assert.match(text, /^"reefs\.txt","coral reefs?",[\d.]+\r$/im);
  });

  test('a theme narrows the overview, and a document opens and leads back', async () => {
    const { page } = await overview();
    await press(page, TOPIC, '.themes .name');
    assert.equal(await cardCount(page), 2);
    await assertAccessible(page);
    await page.click('.cards h2 button');
    await sees(page, '#reader mark', /heat pumps/i);
    await press(page, /All documents/);
    assert.ok(await page.$('.cards h2 button:focus'));
    await press(page, /^Show all$/);
    assert.equal(await cardCount(page), 3);
    await page.setViewport({ width: 360, height: 800 });
    assert.ok(await page.$eval('#scroller', (box) => box.scrollWidth <= box.clientWidth));
  });

  test('a dismissed theme leaves every document, and a reload keeps it all', async () => {
    const { page } = await overview();
    await page.click('[aria-label^="Dismiss heat pump" i]');
    await page.reload();
    await page.waitForSelector('.cards');
    assert.equal(await cardCount(page), 3);
    const [dismissed] = await textsOf(page, '.dismissed button');
    assert.ok(!(await textsOf(page, '.cards .chip')).includes(dismissed));
  });

  test('more files join the others, and one of the same name replaces nothing', async () => {
    const { page } = await overview();
    const more = await folderOf({ 'houses.txt': HEAT_PUMPS, 'reefs.txt': `${CORAL_REEFS} More.` });
    await upload(page, more, 'houses.txt', 'reefs.txt');
    await sees(page, '.cards > li', /reefs\.txt \(2\)/);
    assert.equal(await cardCount(page), 4);
  });

  // Only Chromium lets a test drop a real folder.
  if (name !== 'chromium') return;
  test('a dropped folder gives its documents at every depth, and no hidden ones', async () => {
    const [page, folder] = [await openPage(), await folderOf(FILES)];
    const session = await page.createCDPSession();
    const data = { items: [], files: [join(folder, 'notes')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x: 400, y: 500, data });
    }
    await sees(page, '.cards > li', /notes\/deep\/flats\.txt/);
    assert.equal(await cardCount(page), 3);
    await sees(page, '.failures', /1 file of other kinds/);
  });
});
