// A site that uses the embed.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from './suite.js';
import { HEAT_PUMPS } from './texts.js';

export const built = (name) => readFile(join(ROOT, 'dist', name));

export const paragraphs = (text) => text.replace(/.+/g, '<p>$&</p>');

export const ARTICLE = `<article>
  <h1>Heat <em>pumps</em></h1>
  <nav>${'Zebra crossing. '.repeat(9)}</nav>
  ${paragraphs(HEAT_PUMPS.replace(/.*/, ''))}
  <pre>${'zebra = crossing();\n'.repeat(90)}</pre>
  <p>Set <code>heat pumps</code> in the app. We like <b>heat</b>
     <a href="#more">pum</a>ps.</p>
</article>`;

/** Notes the embed's events in `window.heard`. */
export const LISTENER = `window.heard = [];
  for (const type of ['keylight-results', 'keylight-error']) {
    addEventListener(type, ({ detail }) => heard.push(detail.error?.code ?? detail));
  }`;

export const hostPage = (body, script = 'embed.js') => `<!doctype html>
  <html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">
  <script src="/listener.js"></script><script type="module" src="${script}"></script>
  <main>${body}</main></html>`;

/** Gives the call that opens a page with `body` and the embed. */
export const embedHost =
  ({ visit, serve, folderOf }) =>
  async (body, { policy, script, files } = {}) => {
    const folder = await folderOf({
      'index.html': hostPage(body, script),
      'listener.js': LISTENER,
      'embed.js': await built('embed.js'),
      ...files,
    });
    return visit((await serve(folder, policy && { 'content-security-policy': policy })).url);
  };

export async function heard(page, count = 1) {
  await page.waitForFunction((count) => window.heard.length >= count, {}, count);
  return page.evaluate((count) => window.heard[count - 1], count);
}

export const painted = (page, name = 'keylight') =>
  page.evaluate(
    (name) =>
      Array.from(CSS.highlights.get(name) ?? [], (range) => `${range}`.replace(/\s+/g, ' ')),
    name,
  );

/** A property of each of the element's shadow parts of that name. */
export const parts = (page, part, property = 'textContent') =>
  page.$$eval(
    'keylight-phrases, keylight-tags',
    (hosts, part, property) =>
      hosts.flatMap(({ shadowRoot }) =>
        Array.from(shadowRoot.querySelectorAll(`[part~=${part}]`), (each) => each[property]),
      ),
    part,
    property,
  );
