import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slugOf } from '../../js/embed/slug.ts';
import { LANGUAGES } from '../support/texts.js';
import { ARTICLE, built, embedHost, heard } from './support/host.js';
import { painted, paragraphs, parts } from './support/host.js';
import { assertAccessible, inEachBrowser } from './support/suite.js';
import { CORAL_REEFS } from './support/texts.js';

const element = (attributes = '') =>
  `<keylight-phrases ${attributes}>No phrases</keylight-phrases>`;
const isTopic = (text) => /^heat pumps$/i.test(text);

test('slugs are safe in an address and keep similar tags apart', () => {
  const tags = ['C', 'C++', 'C#', '.NET', '“Cafe\u0301” / bar', '..'];
  assert.deepEqual(tags.map(slugOf), ['c', 'c-plus-plus', 'c-sharp', 'dotnet', 'café-bar', 'dot']);
});

test('the embed can be imported on a server', async () => {
  assert.deepEqual(Object.keys(await import('../../dist/embed.js')), []);
});

inEachBrowser('<keylight-phrases>', (browser) => {
  const { serve, folderOf } = browser;
  const host = embedHost(browser);

  test('lists and paints phrases across inline tags, and leaves the article alone', async () => {
    const page = await host(element() + ARTICLE);
    const { keyphrases, document } = await heard(page);
    assert.deepEqual(
      await parts(page, 'phrase'),
      keyphrases.map(({ text }) => text),
    );
    assert.doesNotMatch(document.text, /zebra/i);
    // The title, four in the paragraphs and the last one, but not the one in code.
    assert.equal((await painted(page)).filter(isTopic).length, 6);
    assert.equal(await page.$eval('article', (article) => article.outerHTML), ARTICLE);
    await assertAccessible(page);
  });

  test('works from a second origin, under the documented policy', async () => {
    const folder = await folderOf({ 'embed.js': await built('embed.js') });
    const cdn = await serve(folder, { 'access-control-allow-origin': '*' });
    const page = await host(element() + ARTICLE, {
      script: `${cdn.url}embed.js`,
      policy: `default-src 'none'; script-src 'self' ${cdn.url} 'wasm-unsafe-eval'; worker-src blob:`,
    });
    await heard(page);
    assert.ok((await parts(page, 'phrase')).some(isTopic));
    assert.equal(await page.$eval('keylight-phrases', (e) => getComputedStyle(e).display), 'block');
  });

  test('works without blob: workers when it is given the worker file', async () => {
    const page = await host(element('worker="thread.js"') + ARTICLE, {
      policy: "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'",
      files: { 'thread.js': await built('worker-thread.js') },
    });
    assert.ok((await heard(page)).keyphrases.length > 0);
  });

  test('with highlight="chosen", only the chosen phrase is painted', async () => {
    const page = await host(element('vocabulary="heat pumps" highlight="chosen"') + ARTICLE);
    await heard(page);
    assert.deepEqual(await painted(page), []);
    await page.click('>>> [part~=phrase]');
    assert.equal((await painted(page, 'keylight-chosen')).length, 6);
  });

  test('`types` keeps to those types of phrase', async () => {
    const news =
      '<p>Kofi Annan spoke of heat pumps. Kofi Annan said that heat pumps cut bills.</p>';
    const page = await host(element('types="term, name"') + element('types="person"') + news);
    await heard(page, 2);
    const lists = await page.$$eval('keylight-phrases', (hosts) =>
      hosts.map(({ keyphrases }) => keyphrases.map(({ text }) => text)),
    );
    assert.deepEqual(lists[1], ['Kofi Annan']);
    assert.ok(lists[0].includes('heat pumps') && !lists[0].includes('Kofi Annan'));
  });

  test("a language's pack loads from beside the script, also on a second origin", async () => {
    const { text } = LANGUAGES.supported.find(({ language }) => language === 'zh');
    const files = {
      'embed.js': await built('embed.js'),
      'on-demand/zh.js': await built('on-demand/zh.js'),
    };
    const cdn = await serve(await folderOf(files), { 'access-control-allow-origin': '*' });
    const page = await host(element() + paragraphs(text), { script: `${cdn.url}embed.js` });
    const [best] = (await heard(page)).keyphrases;
    assert.ok((await painted(page)).includes(best.text));
    assert.equal(
      await heard(await host(element('language="zh-Hans"') + paragraphs(text))),
      'unavailable',
    );
  });

  test('on a phone, the arrival of the list does not move the article', async () => {
    const page = await host(ARTICLE);
    await page.setViewport({ width: 375, height: 700 });
    const [shift, overflow] = await page.evaluate(async () => {
      const article = document.querySelector('article');
      article.before(document.createElement('keylight-phrases'));
      await null;
      const before = article.offsetTop;
      await new Promise((resolve) => addEventListener('keylight-results', resolve));
      return [article.offsetTop - before, document.documentElement.scrollWidth - innerWidth];
    });
    assert.ok(Math.abs(shift) < 1 && overflow <= 0, `${shift}, ${overflow}`);
  });

  test('follows changed text, a replaced article and changed attributes', async () => {
    const page = await host(element() + ARTICLE);
    await heard(page);
    await page.$eval(
      'article',
      (article, html) => (article.innerHTML = html),
      paragraphs(CORAL_REEFS),
    );
    await heard(page, 2);
    assert.match((await painted(page)).join(), /coral reefs/i);
    await page.$eval('article', (article, html) => (article.outerHTML = html), ARTICLE);
    await heard(page, 3);
    assert.doesNotMatch((await painted(page)).join(), /coral/i);
    await page.$eval('keylight-phrases', (host) => {
      host.setAttribute('top', '2');
      host.setAttribute('ignore', 'heat pumps, gas boiler');
    });
    await heard(page, 4);
    assert.deepEqual((await parts(page, 'phrase')).map(isTopic), [false, false]);
  });

  test('each post of a list has its own phrases, and takes its paint away with it', async () => {
    const post = ARTICLE.replace('</article>', `${element()}</article>`);
    const page = await host(`${post}<article>${paragraphs(CORAL_REEFS)}${element()}</article>`);
    await heard(page, 2);
    assert.match((await painted(page)).join(), /heat pumps/i);
    await page.$eval('keylight-phrases', (first) => first.remove());
    assert.match((await painted(page)).join(), /^(?!.*heat pumps).*coral reefs/i);
  });

  test('a link template makes links, and variables and parts style them', async () => {
    const style = `<style>keylight-phrases { --keylight-radius: 3px }
      ::part(phrase) { font-weight: 900 }</style>`;
    const attributes = 'vocabulary="loft insulation" link="/tags/{slug}/?q={text}"';
    const page = await host(style + element(attributes) + ARTICLE);
    await heard(page);
    const look = await page.$eval('>>> a[part~=phrase]', (link) => {
      const { borderRadius, fontWeight } = getComputedStyle(link);
      return [link.getAttribute('href'), borderRadius, fontWeight];
    });
    assert.deepEqual(look, ['/tags/loft-insulation/?q=loft%20insulation', '3px', '900']);
  });

  for (const [fault, body, code, policy] of [
    ['a wrong option', element('top="many"') + ARTICLE, 'invalid-option'],
    ['a wrong selector', element('exclude="]["') + ARTICLE, 'invalid-option'],
    ['a script as a link', element('link="javascript:{text}"') + ARTICLE, 'invalid-option'],
    ['a missing article', element('for=".post"'), 'invalid-input'],
    ['a policy against workers', element() + ARTICLE, 'unavailable', "worker-src 'none'"],
  ]) {
    test(`${fault} gives an event and the fallback, and the host sees no error`, async () => {
      const page = await host(body, { policy });
      assert.equal(await heard(page), code);
      assert.equal(await page.$eval('keylight-phrases', (host) => host.innerText), 'No phrases');
      assert.deepEqual(await painted(page), []);
    });
  }
});
