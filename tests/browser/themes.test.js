import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stringify } from 'csv-stringify/sync';
import { RECORDS } from '../support/labelled.js';
import { REVIEWS, REVIEWS_CSV } from '../support/reviews.js';
import { xlsx } from '../support/tables.js';
import { dismiss, download, press, sees, settled, textsOf, undo, upload } from './support/page.js';
import { assertAccessible, inEachBrowser } from './support/suite.js';

inEachBrowser('themes of a table', ({ openPage, folderOf }) => {
  async function opened(name = 'reviews.csv', contents = REVIEWS_CSV) {
    const page = await openPage();
    await upload(page, await folderOf({ [name]: contents }), name);
    await page.waitForSelector('#text-column');
    await settled(page);
    return page;
  }
  async function chart(page) {
    const [names, counts] = [
      await textsOf(page, '.themes .name'),
      await textsOf(page, '.themes .count'),
    ];
    return Object.fromEntries(names.map((name, at) => [name, parseInt(counts[at])]));
  }
  const choose = (page, id, value) =>
    page.$eval(
      id,
      (select, value) => Object.assign(select, { value }).dispatchEvent(new Event('change')),
      value,
    );

  test('the chart counts rows, and a theme lists its mentions and exports them', async () => {
    const page = await opened();
    assert.equal((await chart(page))['sound quality'], 16);
    await sees(page, '#results', /Not counted: 1 row without text/);
    await press(page, /^cannot log in$/, '.themes .name');
    assert.deepEqual(await textsOf(page, '.rows mark'), Array(9).fill('cannot log in'));
    const ids = REVIEWS.filter(({ text }) => /log in/.test(text)).map(({ id }) => id);
    assert.deepEqual(await textsOf(page, '.rows .file-name'), ids);
    await assertAccessible(page);
    const { text } = await download(page, 'List');
    assert.deepEqual(text.match(/^r\d+(?=: .*cannot log in)/gm), ids);
  });

  test('repeated texts can be left out', async () => {
    const page = await opened();
    await page.click('.menus [type=checkbox]');
    await settled(page);
    assert.equal((await chart(page))['cannot log in'], 6);
  });

  test('a column gives what sets each group apart, on the screen and in the export', async () => {
    const page = await opened();
    await choose(page, '#compare-by', 'stars');
    const [low, high] = await textsOf(page, '.groups section');
    assert.match(low, /^stars: 1 19 rowscannot log in9 · 47% vs 0%/);
    assert.match(high, /easy to set up/);
    await assertAccessible(page);
    await page.setViewport({ width: 360, height: 800 });
    assert.ok(await page.$eval('#scroller', (box) => box.scrollWidth <= box.clientWidth));
    assert.match((await download(page, 'CSV')).text, /^"1","cannot log in",9,47.4,"",0,0,\d/m);
  });

  test('merges and dismissals reach the export, outlast a reload and can be undone', async () => {
    const page = await opened();
    const before = await chart(page);
    await dismiss(page, 'sound quality');
    await press(page, /^cannot log in$/, '.themes .name');
    await choose(page, '#merge-with', 'too expensive');
    await press(page, /^Merge$/);
    assert.equal((await textsOf(page, '.rows li')).length, 15);
    await page.reload();
    await page.waitForSelector('.themes');
    const after = await chart(page);
    assert.equal(after['cannot log in + too expensive'], 15);
    assert.ok(!('sound quality' in after) && !('too expensive' in after));
    const { themes } = JSON.parse((await download(page, 'JSON')).text);
    assert.deepEqual(
      themes.map(({ count }) => count),
      Object.values(after),
    );
    await page.click('dialog [aria-label=Close]');
    await undo(page);
    await undo(page);
    assert.deepEqual(await chart(page), before);
  });

  test('an unclear text column is asked for, and a workbook offers its sheets', async () => {
    const rows = REVIEWS.map(({ text }, at) => [text, `we would like a longer cable ${at % 20}`]);
    const june = [['text'], ['Tide mills'], ['A tide mill']];
    const page = await opened(
      'survey.xlsx',
      xlsx({ May: [['likes', 'wishes'], ...rows], June: june }),
    );
    await sees(page, '#documents', /Choose the column/);
    await choose(page, '#text-column', 'likes');
    await sees(page, '.themes', /sound quality/);
    await choose(page, '#sheet-choice', 'June');
    await sees(page, '.themes', /tide mill/i);
    await press(page, /^Close$/, '#desk-bar button');
    await page.waitForSelector('#text', { visible: true });
  });

  test('a long table draws only what is in reach', async () => {
    const rows = Array.from({ length: 5000 }, (_, at) => [`${REVIEWS[at % 44].text} ${at}`]);
    const page = await opened('long.csv', stringify([['text'], ...rows]));
    await press(page, /^sound quality$/, '.themes .name');
    await press(page, /^Show more \(/);
    assert.equal((await textsOf(page, '.rows li')).length, 120);
  });

  test('the training dialog asks for the columns that it cannot find', async () => {
    const rows = RECORDS.map(({ text, keyphrases }) => [text, keyphrases.join('; ')]);
    const folder = await folderOf({ 'a.csv': stringify([['summary', 'topics'], ...rows]) });
    const page = await openPage();
    await page.click('#own-model');
    await (await page.waitForSelector('#corpus-files')).uploadFile(`${folder}/a.csv`);
    await page.waitForSelector('#keyphrases-field');
    await choose(page, '#keyphrases-field', 'topics');
    await press(page, /^Train$/);
    await sees(page, 'dialog .outcome', new RegExp(`${RECORDS.length} documents`));
  });
});
