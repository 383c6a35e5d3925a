import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ARTICLE, embedHost, heard, painted, parts } from './support/host.js';
import { assertAccessible, inEachBrowser } from './support/suite.js';

const element = (attributes = 'vocabulary="heat pumps"') =>
  `<keylight-phrases ${attributes}></keylight-phrases>`;
const status = async (page) => (await parts(page, 'status'))[0];

/** Whether the current mention is what a click on its place would hit. */
const isInSight = (page) =>
  page.evaluate(() => {
    const [range] = CSS.highlights.get('keylight-current');
    const { x, y, width, height } = range.getClientRects()[0];
    return (
      document.elementFromPoint(x + width / 2, y + height / 2) ===
      range.startContainer.parentElement
    );
  });

inEachBrowser('the stepper', (browser) => {
  const host = embedHost(browser);

  test('by keyboard, Previous is next to the focus, and Escape works from anywhere', async () => {
    const page = await host(element() + ARTICLE);
    await heard(page);
    await page.click('>>> [part~=phrase]');
    await page.keyboard.press('Enter');
    assert.match(await status(page), /2\/6$/);
    await page.keyboard.down('Shift');
    await page.keyboard.press('Tab');
    await page.keyboard.up('Shift');
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowUp');
    assert.match(await status(page), /6\/6$/);
    assert.ok(await isInSight(page));
    await assertAccessible(page);
    await page.click('h1');
    await page.keyboard.press('Escape');
    assert.deepEqual(await painted(page, 'keylight-chosen'), []);
    assert.equal(
      await page.$eval('keylight-phrases', (e) => e.shadowRoot.activeElement.textContent),
      'heat pumps',
    );
  });

  test('it visits only what can be seen, and scrolls there in both directions', async () => {
    const mention = (style) => `<div style="${style}"><p>We fit heat pumps.</p></div>`;
    const page = await host(`${element('vocabulary="heat pumps" for="#text"')}<div id="text">
      ${mention('')}${mention('visibility: hidden')}${mention('opacity: 0')}
      ${mention('position: absolute; width: 1px; height: 1px; overflow: hidden')}
      ${mention('position: absolute; clip: rect(0 0 0 0)')}${mention('position: absolute; left: -9999px')}
      ${mention('max-height: 0; overflow: hidden')}
      <details><summary>More</summary>${mention('')}</details>
      <div style="overflow: auto; margin-top: 2000px; height: 200px">${mention('margin: 900px 0 0 3000px; width: 200px')}</div>
      ${mention('margin-left: 3000px; width: 200px')}</div>`);
    await heard(page);
    await page.click('>>> [part~=phrase]');
    for (const stop of [1, 2, 3, 4, 1]) {
      assert.equal(await status(page), `heat pumps · ${stop}/4`);
      assert.ok(await isInSight(page), `mention ${stop}`);
      await page.keyboard.press('Enter');
    }
  });

  test('there is one at a time, and the chosen phrase has one tint', async () => {
    const post = (id) =>
      `<div id="${id}">${element(`for="#${id}" vocabulary="heat pumps"`)}<p>We fit heat pumps.</p></div>`;
    const page = await host(post('a') + post('b'));
    await heard(page, 2);
    await page.click('#a keylight-phrases >>> [part~=phrase]');
    await page.click('#b keylight-phrases >>> [part~=phrase]');
    assert.deepEqual(await parts(page, 'stepper', 'hidden'), [true, false]);
    const owners = (name) =>
      page.evaluate(
        (name) =>
          [...CSS.highlights.get(name)].map(
            (range) => range.startContainer.parentElement.parentElement.id,
          ),
        name,
      );
    assert.deepEqual([await owners('keylight'), await owners('keylight-chosen')], [['a'], ['b']]);
  });

  test('it keeps its place when the article grows', async () => {
    const page = await host(element() + ARTICLE);
    await heard(page);
    await page.click('>>> [part~=phrase]');
    await page.keyboard.press('Enter');
    await page.$eval('h1', (title) =>
      title.insertAdjacentHTML('afterend', '<p>News of heat pumps.</p>'),
    );
    await heard(page, 2);
    assert.match(await status(page), /3\/7$/);
  });

  test('it shows in a browser that has neither popover nor highlights', async () => {
    const files = {
      'old.js':
        "delete HTMLElement.prototype.togglePopover; delete CSS.highlights; delete window.Highlight; await import('./embed.js');",
    };
    const page = await host(element() + ARTICLE, { script: 'old.js', files });
    await heard(page);
    await page.click('>>> [part~=phrase]');
    await page.click('>>> [aria-label="Next mention"]');
    assert.match(await status(page), /2\/6$/);
    assert.match(await page.evaluate(() => String(getSelection())), /heat pumps/i);
  });
});
