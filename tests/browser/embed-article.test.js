// Which article <keylight-phrases> reads, and how it follows an app.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { embedHost, heard, painted, paragraphs, parts } from './support/host.js';
import { inEachBrowser } from './support/suite.js';
import { CORAL_REEFS, HEAT_PUMPS } from './support/texts.js';

const ELEMENT = '<keylight-phrases></keylight-phrases>';
const [PUMPS, REEFS] = [HEAT_PUMPS, CORAL_REEFS].map(paragraphs);
const MENU = '<a href="/zebra">Zebra crossings</a> '.repeat(20);
const TEASER = `<article><h2><a href="/zebra">Zebra crossings</a></h2>
  <p>Zebra crossings are painted every spring, and zebra crossings cost little.</p>HERE</article>`;

/** For each element, which of the two texts its list is of. */
const topics = (page) =>
  page.$$eval('keylight-phrases', (hosts) =>
    hosts.map(({ keyphrases }) => {
      const listed = keyphrases.map(({ text }) => text).join();
      return ['pump', 'coral', 'zebra']
        .filter((word) => listed.toLowerCase().includes(word))
        .join();
    }),
  );

inEachBrowser('the article of <keylight-phrases>', (browser) => {
  const host = embedHost(browser);

  test('pasted anywhere into a page, it reads the article without its byline', async () => {
    const body = `HERE<div>${MENU}</div>${TEASER}<div class="story"><h1>Heat pumps</h1>
      <p>By Zebra Smith</p>HERE${PUMPS}<div class="author-bio">Zebra Smith is a writer.</div></div><footer>HERE</footer>`;
    for (const [place, attributes] of [
      '',
      '',
      'for="article"',
      'for="article" language="en-US"',
    ].entries()) {
      let count = 0;
      const element = `<keylight-phrases ${attributes}></keylight-phrases>`;
      const page = await host(body.replace(/HERE/g, () => (count++ === place ? element : '')));
      const { document } = await heard(page);
      assert.equal(document.title, 'Heat pumps');
      assert.doesNotMatch(document.text, /zebra/i);
      assert.match((await painted(page)).join(), /heat pump/i);
    }
  });

  const LAYOUTS = {
    before: (text) => `${ELEMENT}<article>${text}</article>`,
    after: (text) => `<article>${text}</article>${ELEMENT}`,
    'inside a div': (text) => `<div class="post">${ELEMENT}${text}</div>`,
    'before a named': (text) =>
      `<keylight-phrases for=".post"></keylight-phrases><h2>Post</h2><div class="post">${text}</div>`,
  };
  for (const [place, post] of Object.entries(LAYOUTS)) {
    test(`each of five elements ${place} post reads its own`, async () => {
      const posts = [PUMPS, REEFS, PUMPS, REEFS, REEFS].map(post).join('');
      const page = await host(`<div>${MENU}</div>${posts}<div>${MENU}</div>`);
      await heard(page, 5);
      assert.deepEqual(await topics(page), ['pump', 'coral', 'pump', 'coral', 'coral']);
    });
  }

  const SWITCHES = {
    'a class on the body': () => document.body.classList.add('second'),
    'style.display': () => {
      const [first, second] = document.querySelectorAll('.view');
      [first.style.display, second.style.display] = ['none', 'block'];
    },
    'new content': () => {
      const [first, second] = document.querySelectorAll('.view');
      first.replaceChildren(...second.children);
    },
  };
  for (const [means, change] of Object.entries(SWITCHES)) {
    test(`a route that changes by ${means} gets a new list, and closes the stepper`, async () => {
      const style =
        '<style>.view + .view, .second .view { display: none } .second .view + .view { display: block }</style>';
      const views = `<div class="view">${PUMPS}<p>We like water.</p></div><div class="view">${REEFS}<p>We like water.</p></div>`;
      const elements =
        '<keylight-phrases vocabulary="water"></keylight-phrases><keylight-phrases for=".view"></keylight-phrases>';
      const page = await host(style + elements + views);
      await heard(page, 2);
      await page.click('>>> [part~=phrase]');
      assert.notDeepEqual(await painted(page, 'keylight-current'), []);
      await page.evaluate(change);
      await heard(page, 4);
      assert.deepEqual(await topics(page), ['', 'coral']);
      assert.deepEqual(await parts(page, 'stepper', 'hidden'), [true, true]);
      assert.deepEqual(await painted(page, 'keylight-chosen'), []);
    });
  }
});
