import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addWords, dismiss, download, fill, isInSight, listed, press } from './support/page.js';
import { sees, settled, textsOf } from './support/page.js';
import { inEachBrowser } from './support/suite.js';
import { HEAT_PUMPS, longText } from './support/texts.js';

const TOPIC = /^heat pumps$/i;

inEachBrowser('working with phrases', ({ openPage }) => {
  async function openWith(text) {
    const page = await openPage();
    await fill(page, text);
    return page;
  }

  test('choosing a phrase lists its mentions and steps through them', async () => {
    const page = await openWith(HEAT_PUMPS);
    await press(page, TOPIC, '.name');
    assert.deepEqual(await textsOf(page, '.where'), ['¶ 1', '¶ 2', '¶ 2', '¶ 3', '¶ 4']);
    assert.equal((await page.$$('#strip span')).length, 5);
    await sees(page, '#stepper', /1 of 5/);
    await page.keyboard.press('Enter');
    await sees(page, '#stepper', /2 of 5/);
    await page.click('#strip span:last-child');
    await sees(page, '#stepper', /5 of 5/);
    await page.click('[aria-label="Next mention"]');
    await sees(page, '#stepper', /1 of 5/);
    await page.keyboard.press('Escape');
    assert.equal(await page.$('mark.current'), null);
  });

  test('a mention far down a very long text scrolls into sight', async () => {
    const page = await openWith(longText(260_000));
    await press(page, /heat pumps/i, '.name');
    await page.click('[aria-label="Previous mention"]');
    assert.ok(await isInSight(page, 'mark.current'));
    assert.match((await textsOf(page, 'mark.current'))[0], /heat pumps/i);
  });

  test('clicking a highlight in the text chooses that mention', async () => {
    const page = await openWith(HEAT_PUMPS);
    await fill(page, '1', '#top');
    const [[phrase], [, mark]] = [await listed(page), await page.$$('mark')];
    const { x, y } = await mark.evaluate((element) => element.getClientRects()[0].toJSON());
    await page.mouse.click(x + 12, y + 10);
    await sees(page, '#stepper', new RegExp(`^${phrase}2 of`));
  });

  test('a dismissed phrase leaves the results until it is restored', async () => {
    const page = await openWith(HEAT_PUMPS);
    const before = await listed(page);
    await page.focus('.dismiss');
    await page.keyboard.press('Enter');
    await page.waitForSelector('.dismissed');
    assert.ok(!(await listed(page)).includes(before[0]));
    assert.ok(await page.$('.dismiss:focus'));
    await page.click('.dismissed button');
    await settled(page);
    assert.deepEqual(await listed(page), before);
  });

  test('selected words can be added by keyboard, with all their mentions', async () => {
    const page = await openWith(HEAT_PUMPS);
    await page.$eval('#text', (box) => {
      box.focus();
      const start = box.value.indexOf('warmth');
      box.setSelectionRange(start, start + 'warmth'.length);
    });
    await page.waitForSelector('#add-phrase', { visible: true });
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await sees(page, '.name .added', /^warmth$/);
    await page.keyboard.press('Escape');
    assert.deepEqual(await textsOf(page, 'mark.added'), ['warmth', 'warmth']);
    assert.equal((await listed(page)).filter((text) => text === 'warmth').length, 1);
  });

  test('a selection is added without its punctuation, with a title, or across a highlight', async () => {
    const page = await openWith(`${HEAT_PUMPS} Dr. Smith took the subway, as Dr. Smith does.`);
    for (const words of ['Dr. Smith', 'subway,', 'pumps run on electricity']) {
      await addWords(page, words);
      await sees(page, '.card .added', new RegExp(`^${words.replace(',', '')}$`));
      await page.keyboard.press('Escape');
    }
    const marked = await textsOf(page, 'mark.added');
    assert.deepEqual(marked, ['pumps run on electricity', 'Dr. Smith', 'subway', 'Dr. Smith']);
  });

  test('adding a dismissed phrase in another form takes back its dismissal', async () => {
    const page = await openWith(`${HEAT_PUMPS} One heat pump will do.`);
    await dismiss(page, 'heat pumps');
    await addWords(page, 'heat pump ');
    assert.equal(await page.$('.dismissed'), null);
    assert.equal((await listed(page)).filter((text) => /^heat pumps?$/i.test(text)).length, 1);
  });

  test('a double click dismisses one phrase', async () => {
    const page = await openWith(HEAT_PUMPS);
    // Real clicks count as double only if the machine is quick, and the list must move up between them.
    for (const detail of [1, 2]) {
      await page.$eval(
        '.dismiss',
        (button, detail) => button.dispatchEvent(new MouseEvent('click', { detail })),
        detail,
      );
      await settled(page);
    }
    assert.equal((await page.$$('.dismissed button')).length, 1);
  });

  test('a clicked row stays under the pointer, and its reasons open in sight', async () => {
    const page = await openWith(HEAT_PUMPS);
    await page.setViewport({ width: 1200, height: 700 });
    const boxOf = (selector) => page.$eval(selector, (box) => box.getBoundingClientRect().toJSON());
    for (const place of [1, 2, 1, 3]) {
      const row = `.phrases > li:nth-child(${place}) .phrase`;
      await page.hover(row);
      const before = await boxOf(row);
      await page.click(row);
      assert.ok(Math.abs((await boxOf(row)).top - before.top) < 2, `row ${place}`);
    }
    await page.keyboard.press('Escape');
    assert.equal(await page.$('.detail'), null);
    await page.click('.phrases > li:nth-child(5) .phrase');
    await page.click('.card summary');
    await page.waitForFunction(
      () => document.querySelector('[open] .why')?.getBoundingClientRect().bottom <= innerHeight,
    );
  });

  test('an export that is asked for during an edit is of the edited text', async () => {
    const page = await openWith(HEAT_PUMPS);
    await page.$eval('#text', (box) => {
      box.value = `Solar panels\n\nSolar panels help. We like solar panels. ${box.value}`;
      box.dispatchEvent(new InputEvent('input', { bubbles: true }));
      document.getElementById('export').click();
    });
    await page.waitForSelector('dialog[open]');
    assert.match((await download(page, 'List')).text, /solar panels/i);
  });

  test('the number of phrases, the style and the language take effect', async () => {
    const page = await openWith(HEAT_PUMPS);
    await sees(page, '#language option', /English \(auto\)/);
    await fill(page, '2', '#top');
    assert.equal((await listed(page)).length, 2);
    const scores = () => page.$$eval('.phrase', (rows) => rows.map(({ title }) => title).join());
    await fill(page, '10', '#top');
    const asPhrases = await scores();
    await page.click('[value=tags]');
    await settled(page);
    assert.notEqual(await scores(), asPhrases);
    await page.select('#language', 'de');
    await page.waitForSelector('#editor[lang=de]');
  });

  test('the types filter the list and the export, and one always stays ticked', async () => {
    const page = await openWith(
      `${HEAT_PUMPS}\n\n${'Dr. Maria Lopez fits heat pumps. We asked Maria Lopez, and Lopez said yes. '.repeat(2)}`,
    );
    const toggle = async (type) => {
      await page.click(`[name=types][value=${type}]`);
      await settled(page);
    };
    assert.match((await listed(page)).join(), /Lopez/);
    await toggle('person');
    assert.doesNotMatch((await listed(page)).join(), /Lopez/);
    for (const type of ['person', 'name', 'term', 'person']) await toggle(type);
    await page.reload();
    await sees(page, '.name', /Maria Lopez/);
    assert.equal((await page.$$('[name=types]:checked')).length, 1);
    const phrases = JSON.parse((await download(page, 'JSON')).text);
    assert.deepEqual(
      phrases.map(({ type }) => type),
      ['person'],
    );
  });

  test('"Why this phrase?" gives reasons in words and as bars', async () => {
    const page = await openWith(HEAT_PUMPS);
    await press(page, TOPIC, '.name');
    await press(page, /Why this phrase/, 'summary');
    await sees(page, '.why p', /pick it at \d+%\. Most in its favour: \w/);
    const widths = await page.$$eval('.track .for', (bars) => bars.map((bar) => bar.offsetWidth));
    assert.ok(widths[0] > 0);
    assert.deepEqual(
      widths,
      widths.toSorted((a, b) => b - a),
    );
  });

  test('the cloud shows every phrase, and no two overlap', async () => {
    const page = await openWith(HEAT_PUMPS);
    const phrases = await listed(page);
    await page.click('[value=cloud]');
    await press(page, TOPIC, '.cloud text');
    await sees(page, '#stepper', /1 of 5/);
    assert.deepEqual((await textsOf(page, '.cloud text')).sort(), phrases.sort());
    const overlaps = await page.$$eval('.cloud text', (texts) => {
      const boxes = texts.map((text) => text.getBoundingClientRect());
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom;
      return boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b))).length;
    });
    assert.equal(overlaps, 0);
  });

  test('the index is alphabetical, and its numbers lead to mentions', async () => {
    const page = await openWith(HEAT_PUMPS);
    await page.click('[value=index]');
    await sees(page, '.book-index li', /^loft insulation24$/);
    await sees(page, '.book-index li', /^heat pumps1–4$/i);
    const terms = await textsOf(page, '.term');
    assert.deepEqual(terms, terms.toSorted(new Intl.Collator('en').compare));
    await page.click('[aria-label="loft insulation, paragraph 4"]');
    await sees(page, '#stepper', /3 of 3/);
  });
});
