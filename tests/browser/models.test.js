import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { JSON_LINES, UNSEEN } from '../support/labelled.js';
import { fill, listed, press, sees, settled, textsOf, undo, upload } from './support/page.js';
import { assertAccessible, inEachBrowser } from './support/suite.js';
import { HEAT_PUMPS } from './support/texts.js';

inEachBrowser('models', ({ openPage, folderOf }) => {
  const choose = async (page, selector, path) =>
    (await page.waitForSelector(selector)).uploadFile(path);

  test('a paper’s model can be chosen, and its tree explains a phrase', async () => {
    const page = await openPage();
    await fill(page, HEAT_PUMPS);
    const usual = await listed(page);
    await page.select('#model', 'c45');
    await settled(page);
    assert.notDeepEqual(await listed(page), usual);
    await page.click('.phrases .name');
    await sees(page, '.path li', /^\w+ is [\d.e-]+, (above|at most) [\d.]+/);
  });

  test('a model is trained, kept over a reload, saved, and opened again', async () => {
    const folder = await folderOf({ 'a.jsonl': JSON_LINES, '<b>.jsonl': '{', 'bad.klm': 'PK' });
    const page = await openPage();
    await fill(page, UNSEEN);
    assert.equal((await listed(page))[0], 'vaccine');
    await page.click('#own-model');
    await choose(page, '#corpus-files', join(folder, '<b>.jsonl'));
    await sees(page, '.outcome', /"<b>.jsonl", line 1: It is not JSON/);
    await choose(page, '#corpus-files', join(folder, 'a.jsonl'));
    await sees(page, '.outcome', /Trained on 72 documents/);
    assert.equal((await textsOf(page, '.outcome td')).length, 6);
    await assertAccessible(page);

    await page.evaluate(() => {
      URL.createObjectURL = (blob) => ((window.saved = blob), '#');
      HTMLAnchorElement.prototype.click = () => {};
    });
    await press(page, /Download model/);
    const bytes = await page.evaluate(async () => [
      ...new Uint8Array(await window.saved.arrayBuffer()),
    ]);
    await writeFile(join(folder, 'saved.klm'), Buffer.from(bytes));
    await page.reload();
    await sees(page, '.phrases li:first-child .name', /bottle/);

    const fresh = await openPage();
    await fill(fresh, UNSEEN);
    await fresh.click('#own-model');
    await choose(fresh, '#model-file', join(folder, 'bad.klm'));
    await sees(fresh, '.outcome', /not a Keylight model/);
    await choose(fresh, '#model-file', join(folder, 'saved.klm'));
    await sees(fresh, '.phrases li:first-child .name', /bottle/);
    assert.deepEqual(await textsOf(fresh, '#model :checked'), ['saved.klm']);

    await writeFile(join(folder, 'other.klm'), Buffer.from(bytes));
    await fresh.keyboard.press('Escape');
    await upload(fresh, folder, 'other.klm');
    await sees(fresh, '#model :checked', /other\.klm/);
    await fresh.reload();
    await undo(fresh);
    await sees(fresh, '#model :checked', /saved\.klm/);
  });

  test('a training shows on the page, guards against a reload, and can be undone', async () => {
    const folder = await folderOf({ 'a.jsonl': JSON_LINES });
    const page = await openPage();
    /** Closes the dialog in the moment that the training starts, and says what the page then does. */
    const trainUnseen = async (contents) => {
      await page.click('#own-model');
      const input = await page.waitForSelector('#corpus-files');
      return input.evaluate((input, contents) => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([contents], 'a.jsonl'));
        input.files = chosen.files;
        input.dispatchEvent(new Event('change'));
        input.closest('dialog').close();
        const mayLeave = dispatchEvent(new Event('beforeunload', { cancelable: true }));
        return { mayLeave, isShown: document.getElementById('training').checkVisibility() };
      }, contents);
    };
    assert.deepEqual(await trainUnseen('{'), { mayLeave: false, isShown: true });
    await sees(page, '#notice', /Training failed.*not JSON/);
    await trainUnseen(JSON_LINES);
    await sees(page, '#notice', /my-model\.klm is now in use.*Undo/s);
    assert.equal(await page.$('#training'), null);

    await page.click('#own-model');
    await choose(page, '#corpus-files', join(folder, 'a.jsonl'));
    await press(page, /^Undo$/, 'dialog button');
    await page.keyboard.press('Escape');
    await page.waitForSelector('#notices #notice');
    await undo(page);
    await sees(page, '#model :checked', /Default/);
  });
});
