import assert from 'node:assert/strict';
import { test } from 'node:test';
import { highlightsIn } from '../support/highlights.js';
import { wrap } from '../support/pdf-files.js';
import { PICTURE, rawPdf, show, showLines } from '../support/raw-pdf.js';
import { dismiss, isInSight, press, sees, settled, upload } from './support/page.js';
import { makePdf } from './support/pdf.js';
import { assertAccessible, inEachBrowser } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS } from './support/texts.js';

const pageOf = (text) => showLines(text.split('\n').flatMap((line) => wrap(line, 80) ?? ['']));
const [pumps, reefs] = [HEAT_PUMPS, CORAL_REEFS].map(pageOf);
const book = rawPdf([reefs, ...Array(58).fill(pumps), reefs]);

const drawn = (page, number) =>
  page.waitForSelector(`.pdf-page[data-page="${number}"][data-drawn]`);

const boxOf = (element) =>
  element.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x, y, width, height };
  });

/** The share of dark pixels in the page's picture under an element, and under as much off its top left corner. */
const inkUnder = (element) =>
  element.evaluate((element) => {
    const canvas = element.closest('.pdf-page').querySelector('canvas');
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    const [box, frame] = [element, canvas].map((each) => each.getBoundingClientRect());
    const share = (x, y) => {
      const area = [x - frame.x, y - frame.y, box.width, box.height];
      const { data } = context.getImageData(...area.map((at) => (at * canvas.width) / frame.width));
      return (
        data.filter((value, index) => index % 4 === 0 && value < 160).length / (data.length / 4)
      );
    };
    return [share(box.x, box.y), share(box.x - box.width - 3, box.y - box.height - 3)];
  });

inEachBrowser("a PDF's own pages", ({ name, openPage, folderOf }) => {
  async function openPdf(bytes) {
    const page = await openPage();
    page.folder = await folderOf({ 'a.pdf': bytes });
    await upload(page, page.folder, 'a.pdf');
    await drawn(page, 1);
    await page.waitForSelector('.phrase');
    await settled(page);
    return page;
  }

  test('marks lie on the drawn words, also on a rotated page, and a click chooses one', async () => {
    const page = await openPdf(rawPdf([reefs, { content: reefs, entries: '/Rotate 180' }]));
    const mark = await page.waitForSelector('.pdf mark');
    const [ink, blank] = await inkUnder(mark);
    assert.ok(ink > 0.05 && blank === 0, `${ink} under the mark, ${blank} beside it`);
    const { x, y, width, height } = await boxOf(mark);
    await page.mouse.click(x + width / 2, y + height / 2);
    await sees(page, '#stepper', /coral reefs1 of/i);
    await page.click('[aria-label="Previous mention"]');
    await drawn(page, 2);
    assert.ok((await inkUnder(await page.$('[data-page="2"] mark.current')))[0] > 0.05);
    await assertAccessible(page);
  });

  test('only nearby pages exist; the stepper and the strip reach the others', async () => {
    const page = await openPdf(book);
    await page.$eval('#top', (slider) => {
      slider.value = 30;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await press(page, /^coral reefs$/i, '.name');
    await page.click('[aria-label="Previous mention"]');
    await drawn(page, 60);
    assert.ok(await isInSight(page, '[data-page="60"] mark.current'));
    assert.ok((await page.$$('.pdf-page')).length < 5);
    await page.click('#strip span');
    await drawn(page, 1);
    assert.ok(await isInSight(page, '[data-page="1"] mark.current'));
  });

  test('the text is one click away, at the same place', async () => {
    const page = await openPdf(book);
    await page.$eval('#scroller', (box) => box.scrollTo(0, box.scrollHeight / 2));
    await drawn(page, 31);
    await press(page, /^Show text$/);
    await page.waitForFunction(() => {
      const { top } = document.querySelector('#reader [data-page="31"]').getBoundingClientRect();
      return Math.abs(top) < innerHeight;
    });
    await press(page, /^Show pages$/);
    await drawn(page, 31);
    assert.equal(await page.$('#sheet:not([hidden])'), null);
  });

  test('words selected with the mouse can be added, across a broken word', async () => {
    const broken = [
      'Divers bring the nursery corals back to the shel-',
      'tered lagoons where they grow.',
    ];
    const page = await openPdf(rawPdf([reefs + showLines(broken, { y: 300 })]));
    const [from, to] = await Promise.all(
      [/^shel$/, /^lagoons $/].map(async (word) => boxOf(await sees(page, '.pdf-line span', word))),
    );
    await page.mouse.move(from.x + 1, from.y + from.height / 2);
    await page.mouse.down();
    await page.mouse.move(to.x + to.width - 3, to.y + to.height / 2, { steps: 4 });
    await page.mouse.up();
    await press(page, /^Add “sheltered lagoons”$/);
    await page.waitForFunction(() => document.querySelectorAll('.pdf mark.current').length === 2);
  });

  test('zoomed far in, what is in sight has a pixel for each of the screen', async () => {
    const page = await openPdf(rawPdf([reefs]));
    for (let step = 0; step < 6; step++) await page.click('[aria-label="Zoom in"]');
    await press(page, /^coral reefs$/i, '.name');
    await page.waitForFunction(() => {
      const canvas = document.querySelector('.pdf-page canvas + canvas:not([hidden])');
      const box = canvas?.getBoundingClientRect();
      const mark = document.querySelector('mark.current').getBoundingClientRect();
      const isSharp = Math.abs(canvas?.width - box?.width * devicePixelRatio) < 3;
      return isSharp && box.left < mark.left && box.right > mark.right && box.top < mark.top;
    });
    assert.ok(await isInSight(page, '.pdf mark.current'));
    await press(page, /^600%$/);
    assert.ok(await page.$eval('#scroller', (box) => box.scrollWidth <= box.clientWidth));
  });

  test('the export has the phrases that are shown, and keeps the password', async () => {
    const page = await openPage();
    await upload(page, await folderOf({ 'a.pdf': await makePdf([CORAL_REEFS], 'key') }), 'a.pdf');
    await (await page.waitForSelector('[type=password]')).type('key\n');
    await drawn(page, 1);
    await sees(page, '.name', /^coral reefs$/i);
    await dismiss(page, 'coral reefs');
    const listed = await page.$$eval('.phrases .name', (all) =>
      all.map((name) => name.textContent),
    );
    await page.evaluate(() => {
      URL.createObjectURL = (
        (create) => (blob) =>
          create((window.saved = blob))
      )(URL.createObjectURL);
      HTMLAnchorElement.prototype.click = () => {};
    });
    await page.click('#export');
    await (await page.waitForSelector('[aria-label="Download Highlighted PDF"]')).click();
    await sees(page, 'dialog', /Downloaded a-highlighted\.pdf/);
    const bytes = await page.evaluate(async () => [
      ...new Uint8Array(await window.saved.arrayBuffer()),
    ]);
    const marked = (await highlightsIn(bytes, 'key')).map(({ text }) => text);
    assert.deepEqual(new Set(marked), new Set(listed));
    assert.ok(!(await page.evaluate(() => JSON.stringify(sessionStorage))).includes('password'));
  });

  test('unread pages are named, and character maps load under the policy', async () => {
    const page = await openPdf(
      rawPdf([PICTURE, reefs + show('珊瑚礁', { font: 'Japanese', y: 400 })]),
    );
    await sees(page, '#notice', /Page 1 of "a.pdf" could not be read/);
    await sees(page, '#desk-bar', /2 pages, 1 not read/);
    await sees(page, '[data-page="1"] .pdf-note', /^Not read/);
    await sees(page, '[data-page="2"] .pdf-line', /珊瑚礁/);
  });

  test('a reload keeps the text, and says how to get the pages back', async () => {
    const page = await openPdf(rawPdf([reefs]));
    await page.reload();
    await sees(page, '#reader mark', /coral reefs/i);
    await press(page, /^Show pages$/);
    await sees(page, '#notice', /Open the file again/);
    await upload(page, page.folder, 'a.pdf');
    await drawn(page, 1);
  });

  test('closing shows the text box, and Undo the pages again', async () => {
    const page = await openPdf(rawPdf([reefs]));
    await press(page, /^Close$/);
    await page.waitForSelector('#text', { visible: true });
    assert.equal(await page.$('.pdf-page'), null);
    await page.click('#undo');
    await drawn(page, 1);
  });

  test(
    'on a phone a page fits, and a tap chooses a phrase',
    { skip: name !== 'chromium' },
    async () => {
      const page = await openPage();
      await page.setViewport({ width: 360, height: 740, hasTouch: true, isMobile: true });
      await upload(page, await folderOf({ 'a.pdf': rawPdf([reefs]) }), 'a.pdf');
      await drawn(page, 1);
      const { x, y, width, height } = await boxOf(await page.waitForSelector('.pdf mark'));
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await sees(page, '#stepper', /coral reefs/i);
      for (const part of ['#scroller', '#desk-bar'])
        assert.ok(await page.$eval(part, (box) => box.scrollWidth <= box.clientWidth), part);
    },
  );
});
