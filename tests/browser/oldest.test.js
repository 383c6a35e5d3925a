// The lint holds our own code to the oldest browsers. This holds the bundled libraries to them too.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { manifest } from '../../scripts/manifest.ts';
import { serveFolder } from '../../scripts/static-server.ts';
import { articleFiles, TITLE } from '../support/article.js';
import { launch } from '../support/browser.js';
import { ROOT } from './support/suite.js';

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

function isTooNew({ __compat }) {
  return manifest.browserslist.some((browser) => {
    const [name, version] = browser.split(' ');
    // Later entries tell of partial support in earlier versions.
    const entries = [__compat?.support[name] ?? []]
      .flat()
      .filter(({ prefix, flags }) => !prefix && !flags);
    return (
      __compat &&
      entries.every(({ version_added: added }) => !added || parseFloat(added) > Number(version))
    );
  });
}

/** A global's name, alone or with that of a member. */
const TOO_NEW = Object.entries({ ...api, ...javascript.builtins }).flatMap(([name, feature]) =>
  isTooNew(feature)
    ? [[name]]
    : Object.keys(feature)
        .filter((member) => isTooNew(feature[member]))
        .map((member) => [name, member]),
);

function remove(features) {
  for (const [name, member] of features) {
    if (!member) delete globalThis[name];
    const key = member?.startsWith('@@')
      ? Symbol[member.slice(2)]
      : member?.replace(/_static$/, '');
    for (const owner of [globalThis[name], globalThis[name]?.prototype]) {
      if (owner && key) Reflect.deleteProperty(owner, key);
    }
  }
  // The iterator helpers are on a prototype that outlives its global.
  const helpers = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  for (const key of Object.getOwnPropertyNames(helpers)) Reflect.deleteProperty(helpers, key);
}

const [server, browser] = await Promise.all([serveFolder(ROOT), launch()]);
after(() => browser.close().finally(server.close));

for (const [name, bytes] of Object.entries(await articleFiles())) {
  test(`${name} is read without what the oldest browsers lack`, async () => {
    const page = await browser.newPage();
    await page.goto(`${server.url}package.json`);
    await page.evaluate(remove, TOO_NEW);
    const [canParse, title, phrases] = await page.evaluate(
      async (name, bytes) => {
        const { readDocument } = await import('/dist/read.js');
        const { extract } = await import('/dist/index.js');
        const read = await readDocument(new Uint8Array(bytes), { name });
        return [typeof URL.canParse, read.text.split('\n')[0], await extract(read)];
      },
      name,
      [...bytes],
    );
    assert.equal(canParse, 'undefined');
    assert.ok(title.endsWith(TITLE) && phrases.length > 0);
    await page.close();
  });
}
