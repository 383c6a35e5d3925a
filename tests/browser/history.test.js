import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { addWords, boxText, chord, dismiss, fill, listed, paste, press } from './support/page.js';
import { sees, settled, textsOf, undo, upload } from './support/page.js';
import { inEachBrowser } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS, longText } from './support/texts.js';

inEachBrowser('the history of the work', ({ name, openPage, folderOf }) => {
  /** The text after each of `count` undos. */
  async function undone(page, count) {
    const texts = [];
    while (texts.length < count) {
      await undo(page);
      texts.push(await boxText(page));
    }
    return texts;
  }

  test('every paste can be undone and redone, also after a reload', async () => {
    const page = await openPage();
    for (const text of [HEAT_PUMPS, CORAL_REEFS, 'A third text']) await paste(page, text);
    await page.reload();
    assert.deepEqual(await undone(page, 2), [CORAL_REEFS, HEAT_PUMPS]);
    await sees(page, 'mark', /heat pumps/i);
    await page.click('[aria-label="Redo pasting"]');
    await chord(page, 'Control', 'y');
    assert.equal(await boxText(page), 'A third text');
  });

  test('typing is undone by the sentence, a deletion as one, and Clear too', async () => {
    const page = await openPage();
    await page.type('#text', 'Bees fly. Ants walk');
    for (let count = 0; count < 4; count++) await page.keyboard.press('Backspace');
    await page.keyboard.press('Home');
    await page.keyboard.type('Big ');
    await press(page, /^Clear$/);
    assert.deepEqual(await undone(page, 2), ['Big Bees fly. Ants ', 'Bees fly. Ants ']);
    assert.equal(await page.$eval('#text', (box) => box.selectionStart), 0);
    assert.deepEqual(await undone(page, 3), ['Bees fly. Ants walk', 'Bees fly. ', '']);
  });

  test('typing over a selection is a step of its own', async () => {
    const page = await openPage();
    await page.type('#text', 'First thoughts');
    await chord(page, 'Control', 'a');
    await page.keyboard.type('Second');
    assert.deepEqual(await undone(page, 1), ['First thoughts']);
  });

  test('an edit deep in a very long text is undone where it was made', async () => {
    const page = await openPage();
    await fill(page, longText(260_000));
    const box = (await page.$$('textarea'))[12];
    const before = await box.evaluate(({ value }) => value);
    await box.type('New words ');
    await undo(page);
    assert.equal(await box.evaluate((box) => box === document.activeElement && box.value), before);
  });

  test('corrections stay with an edited text, leave with a replaced one, and come back', async () => {
    const page = await openPage();
    await fill(page, HEAT_PUMPS);
    await dismiss(page, 'heat pumps');
    await addWords(page, 'warmth');
    await fill(page, `Revised: ${HEAT_PUMPS} The end.`);
    const corrected = await listed(page);
    assert.equal(corrected[0], 'warmth');
    await fill(page, `${CORAL_REEFS} Heat pumps and warmth are another matter.`);
    assert.equal(await page.$('.dismissed, .added'), null);
    await press(page, /^Undo$/);
    await settled(page);
    assert.deepEqual(await listed(page), corrected);
  });

  test('a file and its corrections come back after a paste, Edit text, Close or another file', async () => {
    const page = await openPage();
    const folder = await folderOf({ 'houses.txt': HEAT_PUMPS, 'reefs.txt': CORAL_REEFS });
    await upload(page, folder, 'houses.txt');
    await page.waitForSelector('#reader mark');
    await dismiss(page, 'heat pumps');
    for (const replace of [
      () => paste(page, CORAL_REEFS),
      () => press(page, /^Edit text$/),
      () => press(page, /^Close$/),
      () => upload(page, folder, 'reefs.txt'),
    ]) {
      await replace();
      await press(page, /^Undo$/);
      await sees(page, '#desk-bar', /houses\.txt/);
      await sees(page, '.dismissed', /heat pumps/i);
    }
  });

  test('any run of actions is undone to the start and redone to its end, over a reload', async () => {
    const page = await openPage();
    const folder = await folderOf({ 'a.txt': HEAT_PUMPS, 'b.txt': CORAL_REEFS, 'c.txt': 'Tea' });
    const click = (selector) =>
      page.evaluate((selector) => document.querySelector(selector)?.click(), selector);
    const open = async (...names) => {
      await upload(page, folder, ...names);
      await page.waitForSelector('#progress[hidden]');
      await page.waitForSelector('#editor[hidden]');
    };
    const actions = [
      () => paste(page, HEAT_PUMPS),
      () => paste(page, CORAL_REEFS),
      async () => (await page.$('#editor:not([hidden])')) && page.type('#text', 'So. On'),
      () => open('a.txt'),
      () => open('a.txt', 'b.txt', 'c.txt'),
      () => click('#desk-bar > button:last-child'),
      () => click('.dismiss'),
      () => click('.dismiss'),
      () => click('#documents:not([hidden]) .opener'),
      () => click('#documents:not([hidden]) .remove'),
    ];
    const work = () =>
      page.evaluate(() => {
        dispatchEvent(new Event('pagehide'));
        const groups = ['draft', 'files'].map(
          (name) => sessionStorage[`keylight 2 /site/ ${name}`],
        );
        return groups.map((json) => ({ ...JSON.parse(json), opened: undefined }));
      });
    const exhaust = (id) =>
      page.$eval(id, (button) => {
        while (button.getAttribute('aria-disabled') === 'false') button.click();
      });
    const start = await work();
    for (const act of fc.sample(fc.constantFrom(...actions), { seed: 7, numRuns: 30 })) {
      await act();
      await settled(page);
    }
    const end = await work();
    assert.notDeepEqual(end, start);
    await page.reload();
    await exhaust('#undo');
    assert.deepEqual(await work(), start);
    await page.reload();
    await exhaust('#redo');
    assert.deepEqual(await work(), end);
  });

  test('a file too large for the tab costs neither the text nor its history', async () => {
    const page = await openPage();
    for (const text of [HEAT_PUMPS, CORAL_REEFS]) await paste(page, text);
    await page.evaluate(() => sessionStorage.setItem('ballast', 'x'.repeat(5_150_000)));
    await upload(page, await folderOf({ 'book.txt': longText(150_000) }), 'book.txt');
    await sees(page, '#notice', /more than the tab can store/);
    await page.reload();
    assert.equal(await boxText(page), CORAL_REEFS);
    assert.deepEqual(await undone(page, 1), [HEAT_PUMPS]);
  });

  test('work that release 0.1.0 saved opens whole', async () => {
    const page = await openPage();
    const home = page.url();
    const files = Object.entries({ 'a.txt': HEAT_PUMPS, 'b.txt': CORAL_REEFS }).map(
      ([name, text]) => ({ name, document: { format: 'text', text } }),
    );
    const saved = {
      settings: { settings: { top: 4, style: 'tags', language: 'en' }, view: 'list' },
      draft: { draft: HEAT_PUMPS, draftEdits: { dismissed: [], added: ['fuel'] }, readAs: 'text' },
      model: { model: 'default' },
      files: {
        files,
        fileEdits: { dismissed: ['coral reefs'], added: ['warmth'] },
        failures: ['"c.pdf" is damaged.'],
        opened: 'a.txt',
      },
    };
    // Another page of the same origin, since this one saves its own work as it is left.
    await page.goto(`${home}../www/icon.svg`);
    await page.evaluate((saved) => {
      sessionStorage.clear();
      for (const [group, values] of Object.entries(saved)) {
        sessionStorage.setItem(`keylight 1 /site/ ${group}`, JSON.stringify(values));
      }
    }, saved);
    await page.goto(home);
    await page.reload();
    await sees(page, '.name .added', /warmth/);
    assert.equal((await listed(page)).length, 5);
    await press(page, /All documents/);
    assert.deepEqual(await textsOf(page, '.dismissed button'), ['coral reefs']);
    assert.deepEqual(await textsOf(page, '.chip.added'), ['warmth']);
    await sees(page, '.failures', /c\.pdf/);
    await press(page, /^Close all$/);
    await sees(page, '.name .added', /fuel/);
    assert.equal(await boxText(page), HEAT_PUMPS);
  });

  // Only Chromium lets a test drive an input method.
  if (name !== 'chromium') return;
  test('a composition outlasts an analysis, and is undone as a whole', async () => {
    const page = await openPage();
    await fill(page, `${HEAT_PUMPS} `);
    const session = await page.createCDPSession();
    async function compose(steps, text) {
      for (const step of steps) {
        const caret = { selectionStart: step.length, selectionEnd: step.length };
        await session.send('Input.imeSetComposition', { text: step, ...caret });
        await settled(page);
      }
      await session.send('Input.insertText', { text });
    }
    await compose(['n', 'ね', 'ねt', 'ねつ'], '熱');
    await compose(['ぽ', 'ぽんぷ'], 'ポンプ');
    assert.deepEqual(await textsOf(page, '.backdrop'), [`${HEAT_PUMPS} 熱ポンプ\n`]);
    await chord(page, 'Control', 'a');
    await compose(['う', 'うみ'], '海');
    assert.equal(await boxText(page), '海');
    assert.deepEqual(await undone(page, 2), [`${HEAT_PUMPS} 熱ポンプ`, `${HEAT_PUMPS} `]);
  });
});
