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
  ],
  tags: [
    { text: '<b>C++</b>', slug: 'cpp' },
    { text: 'heat pumps', slug: 'heat-pumps' },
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
