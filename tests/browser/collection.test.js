import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { addWords, dismiss, download, dropFolder, listed, press, sees } from './support/page.js';
import { fill, settled, textsOf, undo, upload } from './support/page.js';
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
    await settled(page);
    return { page, folder };
  }
  const cardCount = async (page) => (await page.$$('.cards > li')).length;
  const chipsOf = (page, file) =>
    page.$eval(`[aria-label="Remove ${file}"]`, ({ parentElement }) =>
      Array.from(parentElement.querySelectorAll('.chip'), (chip) => chip.textContent),
    );
  async function read(page, file) {
    await page.click(`[data-key="open ${file}"]`);
    await page.waitForSelector('.phrases');
    await settled(page);
  }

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
    await sees(page, '#reader mark.current', /heat pumps/i);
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

  test('a post lists its card’s phrases, and its corrections reach only that card', async () => {
    const { page } = await overview();
    const [houses, flats] = [await chipsOf(page, 'houses.txt'), await chipsOf(page, 'flats.txt')];
    await read(page, 'houses.txt');
    assert.deepEqual(await listed(page), houses);
    const shared = houses.find((text) => flats.includes(text));
    await dismiss(page, shared);
    await addWords(page, 'burns fuel');
    const corrected = await listed(page);
    await press(page, /All documents/);
    assert.deepEqual(await chipsOf(page, 'houses.txt'), corrected);
    assert.ok(!corrected.includes(shared));
    assert.deepEqual(await chipsOf(page, 'flats.txt'), flats);
    assert.match((await download(page, 'CSV')).text, /^"houses\.txt","burns fuel",1\r$/m);
  });

  test('the theme that led to a post is chosen in it, in the post’s own words', async () => {
    const flats = `${FILES['notes/deep/flats.txt']} Two gas boilers, or three gas boilers, are gone.`;
    const files = { 'houses.txt': HEAT_PUMPS, 'flats.txt': flats, 'reefs.txt': CORAL_REEFS };
    const page = await openPage();
    await upload(page, await folderOf(files), ...Object.keys(files));
    await press(page, /^gas boilers?$/i, '.themes .name');
    for (const top of ['1', '10']) {
      await fill(page, top, '#top');
      for (const file of ['houses.txt', 'flats.txt']) {
        await read(page, file);
        await sees(page, 'mark.current', /^gas boiler/);
        assert.equal((await listed(page)).filter((text) => /^gas boiler/.test(text)).length, 1);
        await press(page, /All documents/);
      }
    }
  });

  test('Back and Forward lead between a post and the overview, also after a reload', async () => {
    const { page } = await overview();
    for (const file of ['flats.txt', 'reefs.txt']) {
      await read(page, file);
      await press(page, /All documents/);
      await page.waitForFunction(() => !history.state);
    }
    await page.evaluate(() => history.forward());
    await sees(page, '#desk-bar', /reefs\.txt/);
    await page.reload();
    await sees(page, '#reader mark', /coral reefs/i);
    await page.evaluate(() => history.back());
    await page.waitForSelector('.cards', { visible: true });
  });

  test('a file opened from a post joins the others; removing and closing can be undone', async () => {
    const { page } = await overview();
    await read(page, 'houses.txt');
    await addWords(page, 'burns fuel');
    await upload(page, await folderOf({ 'tea.txt': 'Green tea is picked in spring.' }), 'tea.txt');
    await sees(page, '#reader', /Green tea/);
    await press(page, /All documents/);
    await settled(page);
    await page.click('[aria-label="Remove reefs.txt"]', { count: 2 });
    await sees(page, '#desk-bar', /3 documents/);
    await press(page, /^Close all$/);
    await page.reload();
    await undo(page);
    await undo(page);
    await sees(page, '.cards > li', /reefs\.txt/);
    assert.equal(await cardCount(page), 4);
    assert.ok((await chipsOf(page, 'houses.txt')).includes('burns fuel'));
  });

  test('the export waits for new settings, and holds only the chosen theme’s documents', async () => {
    const { page } = await overview();
    const wasOffered = await page.$eval('#top', (slider) => {
      slider.value = 3;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      return !document.getElementById('export').disabled;
    });
    assert.equal(wasOffered, false);
    await settled(page);
    await press(page, TOPIC, '.themes .name');
    const { documents } = JSON.parse((await download(page, 'JSON')).text);
    assert.deepEqual(
      documents.map(({ id, tags }) => [id, tags.length]),
      [
        ['flats.txt', 3],
        ['houses.txt', 3],
      ],
    );
    await sees(page, 'dialog', /Only the 2 documents on/);
  });

  test('the files that were not opened are counted, and add up', async () => {
    const { page } = await overview();
    await upload(page, await folderOf({ 'empty.txt': '' }), 'empty.txt');
    await sees(page, '.failures', /Not opened: 2 files.*broken\.pdf.*empty\.txt/s);
  });

  test('more files join the others, and one of the same name replaces nothing', async () => {
    const { page } = await overview();
    const more = await folderOf({ 'houses.txt': HEAT_PUMPS, 'reefs.txt': 'Sailors reef a sail.' });
    await upload(page, more, 'houses.txt', 'reefs.txt');
    await sees(page, '.cards > li', /reefs\.txt \(2\)/);
    assert.equal(await cardCount(page), 4);
  });

  // Only Chromium lets a test drop a real folder.
  if (name !== 'chromium') return;
  test('a dropped folder gives its documents at every depth, and no hidden ones', async () => {
    const [page, folder] = [await openPage(), await folderOf(FILES)];
    await dropFolder(page, join(folder, 'notes'));
    await sees(page, '.cards > li', /notes\/deep\/flats\.txt/);
    assert.equal(await cardCount(page), 3);
    await sees(page, '.failures', /1 file of other kinds/);

    await writeFile(join(folder, 'notes/reefs.txt'), 'Sailors reef a sail in a strong wind.');
    await dropFolder(page, join(folder, 'notes'));
    await sees(page, '.cards > li', /reefs\.txt.*sail/is);
    assert.equal(await cardCount(page), 3);
    await sees(page, '.failures', /Not opened: 2 files/);
  });
});
