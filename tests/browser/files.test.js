import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fill, press, sees, textsOf, upload } from './support/page.js';
import { makePdf } from './support/pdf.js';
import { inEachBrowser } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS, longText } from './support/texts.js';

inEachBrowser('opening a file', ({ openPage, folderOf }) => {
  async function openWith(name, contents) {
    const page = await openPage();
    await fill(page, 'My own notes');
    await upload(page, await folderOf({ [name]: contents }), name);
    return page;
  }

  test('a PDF shows its pages, and each mention its page number', async () => {
    const page = await openWith('two.pdf', await makePdf([HEAT_PUMPS, CORAL_REEFS]));
    await press(page, /^coral reefs$/i, '.name');
    assert.deepEqual(new Set(await textsOf(page, '.where')), new Set(['p. 2']));
    await sees(page, '#stepper', /1 of \d · p\. 2/);
    await press(page, /^Show text$/);
    const pages = await page.$$eval('#reader [data-page]', (all) =>
      all.map(({ dataset }) => dataset.page),
    );
    assert.deepEqual(pages, ['1', '2']);
    await sees(page, '#desk-bar', /two\.pdf2 pages/);
  });

  test('a locked PDF asks for its password until it is right', async () => {
    const page = await openWith('locked.pdf', await makePdf([CORAL_REEFS], 'sesame'));
    await (await page.waitForSelector('[type=password]')).type('barley\n');
    await sees(page, 'dialog[open]', /did not open it/);
    await page.type('dialog[open] [type=password]', 'sesame\n');
    await sees(page, '.pdf-line', /coral reefs/i);
  });

  test('a Markdown file is shown without its front matter, and the typed text waits behind it', async () => {
    const body = `# ${CORAL_REEFS}\n\n- one\n- two\n\n    code()\n`;
    const page = await openWith('reef.md', `---\ntitle: 'Sea'\ndraft: true\n---\n\n${body}`);
    await sees(page, '#reader h2 mark', /coral reefs/i);
    const [shown] = await textsOf(page, '#reader');
    assert.equal(shown.replace(/\s/g, ''), `Sea${body}`.replace(/\s/g, ''));
    await press(page, /^Close$/);
    assert.equal(await page.$eval('#text', (box) => box.value), 'My own notes');
  });

  test("a file's text can be edited, with its marks in place despite CRLF", async () => {
    const page = await openWith('reef.txt', CORAL_REEFS.replaceAll('\n', '\r\n'));
    await press(page, /^Edit text$/);
    await press(page, /^coral reefs$/i, '.name');
    const marked = await textsOf(page, '.backdrop :is(.chosen, .current)');
    assert.deepEqual(marked, CORAL_REEFS.match(/coral reefs/gi));
  });

  test('a file that cannot be read is named, as text, and the work stays', async () => {
    const page = await openWith('<b>broken.pdf', '%PDF-1.4 and nothing more');
    await sees(page, '#notice', /<b>broken\.pdf/);
    assert.ok(await page.$('#editor:not([hidden])'));
    await upload(page, await folderOf({ 'empty.txt': '' }), 'empty.txt');
    await sees(page, '#notice', /Not opened: 2 files.*broken\.pdf.*empty\.txt/s);
  });

  test('a reload returns to the same place in a book', async () => {
    const page = await openWith('book.txt', longText(200_000));
    await page.waitForSelector('#reader mark');
    const numberAtTop = () =>
      page.$eval('#scroller', async (scroller) => {
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        const { top } = scroller.getBoundingClientRect();
        return parseInt(document.elementFromPoint(400, top + 4).closest('p').textContent);
      });
    await page.$eval('#scroller', (scroller) => scroller.scrollTo(0, scroller.scrollHeight / 2));
    const before = await numberAtTop();
    await page.reload();
    await page.waitForSelector('#reader mark');
    assert.ok(before > 300);
    assert.ok(Math.abs((await numberAtTop()) - before) <= 1);
  });

  test('a dropped file is opened', async () => {
    const page = await openPage();
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, CORAL_REEFS);
    await sees(page, '#reader mark', /coral reefs/i);
  });

  test('reading shows progress and can be cancelled; the next file still opens', async () => {
    const page = await openPage();
    const folder = await folderOf({ 'long.md': longText(500_000), 'reef.txt': CORAL_REEFS });
    await page.$eval('#progress', (progress) => {
      const observer = new MutationObserver(() => {
        if (!progress.textContent.includes('Reading long.md')) return;
        observer.disconnect();
        progress.querySelector('button').click();
        progress.dataset.cancelled = '';
      });
      observer.observe(progress, { childList: true, subtree: true });
    });
    await upload(page, folder, 'long.md');
    await page.waitForSelector('#progress[data-cancelled][hidden]');
    assert.ok(await page.$('#reader[hidden]'));
    assert.deepEqual(await textsOf(page, '#notice'), ['']);
    await upload(page, folder, 'reef.txt');
    await sees(page, '#reader mark', /coral reefs/i);
  });
});
