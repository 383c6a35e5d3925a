import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boxText, chord, fill, listed, press, sees, settled, textsOf } from './support/page.js';
import { inEachBrowser } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS, longText } from './support/texts.js';

const partCount = (page) => page.$$eval('textarea', (boxes) => boxes.length);

/** Select All gathers a long text into one box. */
async function wholeText(page) {
  await chord(page, process.platform === 'darwin' ? 'Meta' : 'Control', 'a');
  return page.$eval('#text', (box) => box.value.slice(box.selectionStart, box.selectionEnd));
}

inEachBrowser('typing on the page', ({ openPage }) => {
  test('typed text is highlighted in place and listed', async () => {
    const page = await openPage();
    await page.type('#text', CORAL_REEFS);
    await settled(page);
    await sees(page, '.phrases .name', /^coral reefs$/i);
    await sees(page, 'mark', /^coral reefs$/i);
    assert.equal(await boxText(page), CORAL_REEFS);
  });

  test('each sample gives phrases, and clearing it can be undone', async () => {
    const page = await openPage();
    const topics = [
      [/News/, /heat pump/i],
      [/Research/, /street trees|heat island/i],
      [/Blog/, /sourdough/i],
    ];
    for (const [sample, topic] of topics) {
      await press(page, sample);
      await sees(page, '.phrases .name', topic);
      await press(page, /^Clear$/);
      await page.waitForSelector('.welcome');
    }
    await press(page, /^Undo$/);
    assert.match(await boxText(page), /^# What a year/);
  });

  test('marks stay on their words through an edit, before any new analysis', async () => {
    const page = await openPage();
    await fill(page, HEAT_PUMPS);
    const before = await textsOf(page, 'mark');
    const after = await page.$eval('#text', (box) => {
      box.setRangeText('😀 e\u0301 ', 0, 0);
      box.dispatchEvent(new InputEvent('input', { bubbles: true }));
      return [...document.querySelectorAll('mark')].map((mark) => mark.textContent);
    });
    assert.ok(before.length > 3);
    assert.deepEqual(after, before);
  });

  test('the backdrop wraps as the text box does, after any edits', async () => {
    const page = await openPage();
    const odd = `\n\t${'x'.repeat(300)} 😀 office   \n\n\n`;
    let text = longText(12_000);
    for (const [at, cut, added] of [
      [0, 0, odd],
      [4200, 300, ''],
      [8000, 0, odd],
      [3000, 6000, 'joined'],
      [Infinity, 0, '\n'],
    ]) {
      text = text.slice(0, at) + added + text.slice(at + cut);
      await fill(page, text);
      assert.deepEqual(await textsOf(page, '.backdrop'), [`${text}\n`]);
      const [needed, given] = await page.$eval('#text', (box) => {
        box.style.height = '0';
        const { scrollHeight } = box;
        box.style.height = '';
        return [scrollHeight, box.offsetHeight];
      });
      assert.ok(Math.abs(needed - given) <= 3, `the box needs ${needed} px and has ${given}`);
    }
  });

  test('pasted Markdown keeps its source, and its code yields no phrase', async () => {
    const page = await openPage();
    const source = `# ${CORAL_REEFS}\n\n\`\`\`\n${'The zebra crossing is safe. '.repeat(5)}\n\`\`\`\n`;
    await fill(page, source);
    await sees(page, '#desk-bar option', /Markdown \(auto\)/);
    assert.doesNotMatch((await listed(page)).join(), /zebra/);
    assert.equal(await boxText(page), source);
    await page.select('#desk-bar select', 'text');
    await sees(page, '.phrases .name', /zebra/);
  });

  test('an article with indented paragraphs under a heading is not taken for code', async () => {
    const page = await openPage();
    await fill(page, `## ${HEAT_PUMPS.replaceAll('\n\n', '\n\n\t')}`);
    assert.ok((await textsOf(page, 'mark')).includes('loft insulation'));
  });

  test('what yields no phrase is greyed in the text box', async () => {
    const page = await openPage();
    await fill(page, `## ${CORAL_REEFS}\n\n\tfor (const fish of reef) count(fish);\n`);
    await sees(page, '.backdrop .skip', /count\(fish\)/);
    const look = await page.$eval(
      '.backdrop .skip',
      (grey) => getComputedStyle(grey).backgroundColor,
    );
    assert.notEqual(look, 'rgba(0, 0, 0, 0)');
  });

  test('pasted HTML is read as its article', async () => {
    const page = await openPage();
    const body = CORAL_REEFS.replace(/.+/g, '<p>$&</p>');
    await fill(
      page,
      `<html><body><script>zebra()</script><article>${body}</article></body></html>`,
    );
    await sees(page, '#reader mark', /coral reefs/i);
    assert.doesNotMatch((await textsOf(page, '#reader'))[0], /zebra|<p>/);
    assert.match(await boxText(page), /^<html>/);
  });

  test('a very long text is edited in parts without losing a character', async () => {
    const page = await openPage();
    const text = longText(260_000);
    await fill(page, text);
    const parts = await partCount(page);
    assert.ok(parts > 5);
    const seam = await page.$eval('#text', (box) => {
      box.focus();
      box.setSelectionRange(box.textLength, box.textLength);
      return box.textLength;
    });
    await page.keyboard.type('A');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.type('B');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Backspace');
    assert.equal(await partCount(page), parts - 1);
    assert.equal(await wholeText(page), `${text.slice(0, seam)}AB${text.slice(seam + 1)}`);
    await page.keyboard.type('Gone');
    assert.equal(await boxText(page), 'Gone');
  });

  test('a very long text with no line break is kept whole too', async () => {
    const page = await openPage();
    const text = longText(210_000).replaceAll('\n', '😀');
    await fill(page, text);
    assert.ok((await partCount(page)) > 5);
    assert.equal(await wholeText(page), text);
  });
});
