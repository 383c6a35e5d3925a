import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boxText, fill, paste, sees, settled, upload } from './support/page.js';
import { makePdf } from './support/pdf.js';
import { inEachBrowser } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS } from './support/texts.js';

/** The names of those elements that are off the screen, or that something covers. */
const unreachable = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );

inEachBrowser('on a phone', ({ name, openPage, folderOf }) => {
  // Only Chromium can stand in for a touch screen.
  if (name !== 'chromium') return;

  async function phone(width, height) {
    const page = await openPage();
    await page.setViewport({ width, height, hasTouch: true, isMobile: true });
    await fill(page, HEAT_PUMPS);
    return page;
  }

  test('a message covers no button, and a tap undoes', async () => {
    const page = await phone(360, 640);
    await paste(page, CORAL_REEFS);
    const buttons = '.masthead :is(.button, button), #desk-bar button, #export, #notice button';
    assert.deepEqual(await unreachable(page, buttons), []);
    await page.tap('#undo');
    assert.equal(await boxText(page), HEAT_PUMPS);
  });

  test('the stepper’s buttons fit a finger, and a tapped row stays under it', async () => {
    const page = await phone(360, 740);
    await page.tap('.phrase');
    await page.tap('[aria-label="Next mention"]');
    await sees(page, '#stepper', /2 of/);
    const sizes = await page.$$eval('#stepper button', (buttons) =>
      buttons.flatMap((button) => [button.offsetWidth, button.offsetHeight]),
    );
    assert.ok(Math.min(...sizes) >= 44);
    const row = await page.$('.phrases > li:nth-child(2) .phrase');
    await row.evaluate((row) => row.scrollIntoView({ block: 'end' }));
    const before = await row.boundingBox();
    await row.tap();
    assert.ok(Math.abs((await (await page.$('.card .phrase')).boundingBox()).y - before.y) < 2);
  });

  for (const [width, height] of [
    [568, 320],
    [667, 375],
    [844, 390],
  ]) {
    test(`on its side, at ${width} px, a tapped phrase shows in the text`, async () => {
      const page = await phone(width, height);
      assert.deepEqual(await unreachable(page, '#export, #unfold, .masthead .button'), []);
      await page.tap('.phrases > li:last-child .phrase');
      await settled(page);
      const { y, height: line } = await (await page.$('mark.current')).boundingBox();
      assert.ok(y > 0 && y + line < height);
      assert.deepEqual(await unreachable(page, '#stepper button'), []);
    });
  }

  test('every control of a PDF is in reach, upright and on its side', async () => {
    const page = await phone(320, 568);
    await upload(page, await folderOf({ 'reef.pdf': await makePdf([CORAL_REEFS]) }), 'reef.pdf');
    await (await sees(page, '.name', /^coral reefs$/i)).tap();
    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await page.setViewport({ width, height, hasTouch: true, isMobile: true });
      assert.deepEqual(await unreachable(page, ':is(#desk-bar, #stepper) button'), []);
    }
  });

  test('what became of an export shows without scrolling', async () => {
    const page = await phone(360, 480);
    await page.tap('#export');
    await (await page.waitForSelector('[aria-label="Copy List"]')).tap();
    await sees(page, '.outcome', /cop/i);
    assert.deepEqual(await unreachable(page, '.outcome'), []);
  });
});
