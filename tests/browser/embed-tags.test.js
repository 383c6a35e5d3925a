import assert from 'node:assert/strict';
import { test } from 'node:test';
import { built, heard, hostPage, LISTENER, parts } from './support/host.js';
import { inEachBrowser } from './support/suite.js';

const SITE = {
  version: 1,
  pages: [
    {
      url: '/posts/café/',
      tags: ['<b>C++</b>', 'heat pumps'],
      related: [{ url: '/posts/reef/', title: '<i>Reefs</i>' }],
    },
    { url: '/posts/reef/', tags: ['coral'], related: [] },
    {
      url: '/c%2B%2B%2C%20a%26b%40c%3Ad/',
      title: 'Signs',
      tags: ['<b>C++</b>', 'heat pumps', 'signs'],
      related: [],
    },
  ],
  tags: [
    { text: '<b>C++</b>', slug: 'cpp', url: '/topics/c++/', urls: [] },
    {
      text: 'heat pumps',
      slug: 'heat-pumps',
      urls: ['/posts/café/', '/c%2B%2B%2C%20a%26b%40c%3Ad/'],
    },
  ],
};

test('the script for precomputed tags is small and has no WebAssembly', async () => {
  const script = String(await built('embed-tags.js'));
  assert.doesNotMatch(script, /WebAssembly|Worker/);
  assert.ok(script.length < 8000);
});

inEachBrowser('<keylight-tags>', ({ visit, serve, folderOf }) => {
  async function host(attributes, { script = 'embed-tags.js', site = SITE } = {}) {
    const body = `<keylight-tags ${attributes}>No tags</keylight-tags>`;
    const folder = await folderOf({
      'posts/café/index.html': hostPage(body, `/${script}`),
      'keylight.json': JSON.stringify(site),
      'listener.js': LISTENER,
      [script]: await built(script),
    });
    const policy = "default-src 'none'; script-src 'self'; connect-src 'self'";
    const { url } = await serve(folder, { 'content-security-policy': policy });
    return visit(`${url}posts/café/index.html?from=feed`);
  }

  for (const script of ['embed-tags.js', 'embed.js']) {
    test(`${script} shows the page's entry as text, with wasm and workers forbidden`, async () => {
      const page = await host('link="/tags/{slug}/"', { script });
      assert.equal((await heard(page)).page.url, '/posts/café/');
      assert.deepEqual(await parts(page, 'phrase'), ['<b>C++</b>', 'heat pumps']);
      assert.deepEqual(await parts(page, 'phrase', 'pathname'), [
        '/tags/cpp/',
        '/tags/heat-pumps/',
      ]);
      assert.deepEqual(await parts(page, 'link'), ['<i>Reefs</i>']);
    });
  }

  test('related pages can be shown alone', async () => {
    const page = await host('show="related"');
    await heard(page);
    assert.deepEqual(await parts(page, 'link', 'pathname'), ['/posts/reef/']);
    assert.deepEqual(await parts(page, 'phrase'), []);
    assert.deepEqual(await parts(page, 'heading'), ['Related pages']);
  });

  test('an address with signs finds its page, escaped or not', async () => {
    const page = await host('page="/c++, a&amp;b@c:d/"');
    assert.equal((await heard(page)).page.title, 'Signs');
  });

  test('without a template, a tag links to its own page, or unfolds the pages that share it', async () => {
    const page = await host('page="/c++, a&amp;b@c:d/"');
    await heard(page);
    assert.deepEqual(await parts(page, 'phrase', 'localName'), ['a', 'button', 'span']);
    assert.equal((await parts(page, 'phrase', 'pathname'))[0], '/topics/c++/');
    await page.click('>>> button');
    assert.deepEqual(await parts(page, 'link', 'pathname'), ['/posts/caf%C3%A9/']);
    await page.click('>>> button');
    assert.deepEqual(await parts(page, 'link'), []);
  });

  test('another page can be named, and an unknown one shows the fallback', async () => {
    const page = await host('page="/posts/reef"');
    await heard(page);
    assert.deepEqual(await parts(page, 'phrase'), ['coral']);
    await page.$eval('keylight-tags', (tags) => tags.setAttribute('page', '/nowhere/'));
    await heard(page, 2);
    assert.equal(await page.$eval('keylight-tags', (tags) => tags.innerText), 'No tags');
  });

  test('a missing file and a file of another version are reported', async () => {
    assert.equal(await heard(await host('src="/missing.json"')), 'unavailable');
    assert.equal(await heard(await host('', { site: { ...SITE, version: 2 } })), 'invalid-input');
  });
});
