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
  if (!(await page.$('dialog[open]'))) await page.click('#export');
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
