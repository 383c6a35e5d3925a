import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pptx, shape } from '../support/zipped-files.js';
import { download, press, sees, textsOf, upload } from './support/page.js';
import { assertAccessible, inEachBrowser } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS } from './support/texts.js';

const REEFS = CORAL_REEFS.split('\n\n');

inEachBrowser('formats and encodings', ({ openPage, folderOf }) => {
  async function openWith(name, contents) {
    const page = await openPage();
    await upload(page, await folderOf({ [name]: contents }), name);
    return page;
  }
  const placesShown = (page) =>
    page.$$eval('[data-place]', (blocks) => blocks.map(({ dataset }) => dataset.place));

  test('a mention’s place in a presentation is its slide', async () => {
    const slides = [HEAT_PUMPS, CORAL_REEFS].map((text) => {
      const [title, ...body] = text.split('\n\n');
      return [shape(title, 'title') + body.map((paragraph) => shape(paragraph)).join('')];
    });
    const page = await openWith('talk.pptx', pptx(slides));
    await press(page, /^coral reefs$/i, '.name');
    assert.deepEqual(new Set(await textsOf(page, '.where')), new Set(['slide 2']));
    assert.deepEqual(await placesShown(page), ['Slide 1', 'Slide 2']);
    await sees(page, '#desk-bar', /2 slides/);
  });

  test('in subtitles it is its time, in the list, the stepper, the index and the export', async () => {
    const cues = ['00:00:05', '00:12:30', '01:02:03'].map(
      (time, index) => `${index + 1}\n${time},000 --> ${time},900\n${REEFS[index]}\n`,
    );
    const page = await openWith('dive.srt', cues.join('\n'));
    await press(page, /^coral reefs$/i, '.name');
    assert.deepEqual(await textsOf(page, '.where'), ['0:05', '12:30', '12:30', '1:02:03']);
    assert.deepEqual(await placesShown(page), ['0:05', '12:30', '1:02:03']);
    await sees(page, '#stepper', /1 of 4 · 0:05/);
    assert.match((await download(page, 'Index')).text, /^coral reefs, 0:05–1:02:03$/im);
    const phrases = JSON.parse((await download(page, 'JSON')).text);
    const { mentions } = phrases.find(({ text }) => /^coral reefs$/i.test(text));
    assert.deepEqual(
      mentions.map(({ time }) => time),
      [5, 750, 750, 3723],
    );
  });

  test('an unsure encoding is chosen by its look, once for all files', async () => {
    // These pages say that they are UTF-8, and are not.
    const html = (text) => Buffer.from(`<meta charset="utf-8"><p>${text} A caf\xe9.</p>`, 'latin1');
    const folder = await folderOf({ 'a.html': html(REEFS[1]), 'b.html': html(REEFS[2]) });
    const page = await openPage();
    await upload(page, folder, 'a.html');
    await sees(page, '.preview', /A café/);
    await page.keyboard.press('Escape');
    await sees(page, '#notice', /a\.html is in an unknown encoding/);

    await upload(page, folder, 'a.html', 'b.html');
    await page.waitForSelector('dialog[open] select');
    await page.select('dialog select', 'windows-1251');
    await sees(page, '.preview', /A cafй/);
    await assertAccessible(page);
    await press(page, /^Open$/);
    await (await page.waitForSelector('[data-key="open b.html"]')).click();
    await sees(page, '#reader', /A cafй/);
  });

  test('a mail shows its subject as the title', async () => {
    const mail = `From: ann@example.org\nSubject: ${REEFS[0]}\n\n${REEFS[1]}\n`;
    const page = await openWith('reef.eml', mail);
    await sees(page, '#reader .level-0 mark', /coral reefs/i);
  });
});
