import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csvFormat } from '../../www/export/format.ts';
import { download, fill, listed, sees } from './support/page.js';
import { inEachBrowser } from './support/suite.js';
import { HEAT_PUMPS } from './support/texts.js';

const TEXT = `${HEAT_PUMPS} They add <script>alert("&")</script> to no bill.`;

test('no CSV cell can run as a formula or break out of its quotes', () => {
  const cells = ['=1+1', ' @SUM(A1)', '-2', '+2', '\tx', 'a "b",\nc', 0.5];
  const expected = `"'=1+1","' @SUM(A1)","'-2","'+2","'\tx","a ""b"",\nc",0.5\r\n`;
  assert.equal(csvFormat(() => [cells]).write(), expected);
});

inEachBrowser('exporting', ({ name, openPage }) => {
  async function analysed() {
    const page = await openPage();
    await fill(page, TEXT);
    return { page, phrases: await listed(page) };
  }

  test('the text formats hold the listed phrases, in order', async () => {
    const { page, phrases } = await analysed();
    const linesOf = async (label) => (await download(page, label)).text.trimEnd().split(/\r?\n/);
    assert.deepEqual(await download(page, 'List'), {
      name: 'keyphrases.txt',
      text: `${phrases.join('\n')}\n`,
    });
    const tags = phrases.map((text) => `  - ${JSON.stringify(text)}`);
    assert.deepEqual(await linesOf('Front matter'), ['---', 'tags:', ...tags, '---']);
    const cells = (await linesOf('CSV')).map((row) => row.split('"')[1]);
    assert.deepEqual(cells, ['phrase', ...phrases]);
    assert.ok((await linesOf('Index')).includes('loft insulation, 2, 4'));

    const json = JSON.parse((await download(page, 'JSON')).text);
    assert.deepEqual(
      json.map(({ text }) => text),
      phrases,
    );
    const { mentions } = json.find(({ text }) => text === 'loft insulation');
    const mentioned = mentions.map(({ start, end }) => TEXT.slice(start, end));
    assert.deepEqual(mentioned, Array(3).fill('loft insulation'));
  });

  test('the cloud and the highlighted page parse, and text stays text', async () => {
    const { page, phrases } = await analysed();
    const parsedTexts = async (label, type, selector) =>
      page.evaluate(
        (source, type, selector) =>
          Array.from(
            new DOMParser().parseFromString(source, type).querySelectorAll(selector),
            (element) => element.textContent,
          ),
        (await download(page, label)).text,
        type,
        selector,
      );
    const words = await parsedTexts('Cloud', 'image/svg+xml', 'text, parsererror');
    assert.deepEqual(words.sort(), phrases.sort());
    const inPage = (selector) => parsedTexts('Highlighted text', 'text/html', selector);
    assert.deepEqual(await inPage('p, script'), TEXT.split('\n\n'));
    assert.ok((await inPage('mark')).includes('loft insulation'));
  });

  // Only Chromium lets a test grant itself the right to read the clipboard.
  if (name !== 'chromium') return;
  test('Copy puts the format on the clipboard', async () => {
    const { page, phrases } = await analysed();
    const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
    await page.browserContext().overridePermissions(new URL(page.url()).origin, permissions);
    await page.click('#export');
    await page.locator('[aria-label="Copy List"]').click();
    await sees(page, '.outcome', /Copied/);
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.deepEqual(copied.trimEnd().split(/\r?\n/), phrases);
  });
});
