// What a user does on the page, and what they see.
import { join } from 'node:path';

export const textsOf = (page, selector) =>
  page.$$eval(selector, (elements) => elements.map((element) => element.textContent));

export const listed = (page) => textsOf(page, '.phrases .name');

export const settled = (page) => page.waitForSelector('#results[aria-busy=false]');

/** Waits until something that `selector` matches has a text that `pattern` matches. */
export function sees(page, selector, pattern) {
  return page.waitForFunction(
    (selector, source, flags) =>
      [...document.querySelectorAll(selector)].find((element) =>
        new RegExp(source, flags).test(element.textContent),
      ),
    {},
    selector,
    pattern.source,
    pattern.flags,
  );
}

export async function press(page, pattern, selector = 'button') {
  await (await sees(page, selector, pattern)).click();
}

/** Sets a control as a paste or a test driver does: all at once, with one event. */
export async function fill(page, value, selector = '#text') {
  await page.$eval(
    selector,
    (control, value) => {
      control.value = value;
      control.dispatchEvent(new InputEvent('input', { bubbles: true }));
    },
    value,
  );
  await settled(page);
}

/** Pastes while the focus is outside the text box. */
export async function paste(page, text) {
  await page.evaluate((text) => {
    // Firefox empties the `clipboardData` that a script gives to the constructor.
    const clipboardData = { getData: () => text };
    document.body.dispatchEvent(
      Object.assign(new Event('paste', { bubbles: true }), { clipboardData }),
    );
  }, text);
  await settled(page);
}

export const boxText = (page) => page.$eval('#text', (box) => box.value);

export async function undo(page) {
  await chord(page, 'Control', 'z');
  await settled(page);
}

export async function dismiss(page, phrase) {
  await page.click(`[aria-label="Dismiss ${phrase}" i]`);
  await settled(page);
}

/** Selects the first `words` of the text, in the text box or the reading view, and adds them. */
export async function addWords(page, words) {
  await page.evaluate((words) => {
    const [box, reader] = ['text', 'reader'].map((id) => document.getElementById(id));
    const start = (reader.hidden ? box.value : reader.textContent).indexOf(words);
    if (reader.hidden) {
      box.focus();
      return box.setSelectionRange(start, start + words.length);
    }
    const pointAt = (offset) => {
      const walker = document.createTreeWalker(reader, NodeFilter.SHOW_TEXT);
      while (offset > walker.nextNode().length) offset -= walker.currentNode.length;
      return [walker.currentNode, offset];
    };
    getSelection().setBaseAndExtent(...pointAt(start), ...pointAt(start + words.length));
  }, words);
  await (await page.waitForSelector('#add-phrase', { visible: true })).click();
  await page.waitForSelector('.card .added');
  await settled(page);
}

export async function dropFolder(page, path) {
  const session = await page.createCDPSession();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 500, data });
  }
}

export async function upload(page, folder, ...names) {
  await (await page.$('#file-input')).uploadFile(...names.map((name) => join(folder, name)));
}

export async function chord(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

/** Presses a format's Download button, and gives the name and the text of the file. */
export async function download(page, label) {
  if (!(await page.$('dialog[open]')))
    await (await page.waitForSelector('#export:enabled')).click();
  const button = await page.waitForSelector(`[aria-label="Download ${label}"]`);
  return button.evaluate(async (button) => {
    // The page's policy forbids fetching the address back, so the file is caught on its way out.
    const file = {};
    URL.createObjectURL = (blob) => ((file.blob = blob), '#');
    HTMLAnchorElement.prototype.click = function () {
      file.name = this.download;
    };
    button.click();
    return { name: file.name, text: await file.blob.text() };
  });
}

export async function isInSight(page, selector) {
  return page.$eval(selector, (element) => {
    const box = element.getBoundingClientRect();
    const frame = document.getElementById('scroller').getBoundingClientRect();
    return box.top >= frame.top && box.bottom <= frame.bottom;
  });
}
