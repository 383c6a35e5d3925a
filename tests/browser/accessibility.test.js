import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, sees, upload } from './support/page.js';
import { makePdf } from './support/pdf.js';
import { assertAccessible, inEachBrowser } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS } from './support/texts.js';

const LOOKS = [
  { width: 1200, scheme: 'light' },
  { width: 360, scheme: 'dark' },
];

inEachBrowser('accessibility', ({ name, openPage, folderOf }) => {
  for (const { width, scheme } of LOOKS) {
    test(`axe finds nothing and nothing overflows, at ${width} px in ${scheme}`, async () => {
      const page = await openPage();
      await page.setViewport({ width, height: 800 });
      // Firefox cannot be told to prefer a scheme.
      if (name === 'chromium') {
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      }
      const check = async (selector) => {
        await page.waitForSelector(selector);
        await page.evaluate(() => scrollTo(0, 0));
        await assertAccessible(page);
        assert.ok(await page.$eval('html', (root) => root.scrollWidth <= root.clientWidth));
      };
      // By keyboard, which every control must allow.
      const use = async (selector, key = 'Enter') => {
        await page.focus(selector);
        await page.keyboard.press(key);
      };

      await check('.welcome');
      await use('#samples button');
      await check('mark');
      if (width === 360) {
        assert.equal(await page.$eval('#top', (slider) => slider.checkVisibility()), false);
        await use('#unfold');
      }
      assert.ok(await page.$eval('#top', (slider) => slider.checkVisibility()));
      await check('#top');
      await use('.dismiss');
      await page.waitForSelector('.dismissed');
      await use('.phrase');
      await use('summary');
      await check('details[open]');
      await use('[value=list]', 'ArrowRight');
      await check('.cloud');
      await page.keyboard.press('ArrowRight');
      await check('.book-index');
      await use('#export');
      await check('dialog[open]');
      await page.keyboard.press('Escape');

      const folder = await folderOf({
        'locked.pdf': await makePdf([HEAT_PUMPS, CORAL_REEFS], 'key'),
      });
      await upload(page, folder, 'locked.pdf');
      await check('[type=password]');
      await page.keyboard.type('key\n');
      await check('.pdf mark');
      await press(page, /^Show text$/);
      await check('#reader mark');
      await press(page, /^Edit text$/);
      await sees(page, '#notice', /Undo/);
      await check('.backdrop mark');
    });
  }
});
