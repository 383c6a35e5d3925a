import assert from 'node:assert/strict';
import { test } from 'node:test';
import { built, hostPage, painted } from './support/host.js';
import { inEachBrowser } from './support/suite.js';

inEachBrowser('keylight/highlight', ({ visit, serve, folderOf }) => {
  /** The page has the entry's exports and `text`, the ElementText of `body`, as globals. */
  async function pageWith(body, options = {}) {
    const folder = await folderOf({
      'index.html': hostPage(body, 'start.js'),
      'listener.js': '',
      'highlight.js': await built('highlight.js'),
      'start.js': `import * as entry from './highlight.js';
        const text = new entry.ElementText(document.querySelector('main'), ${JSON.stringify(options)});
        Object.assign(window, entry, { text });`,
    });
    return visit((await serve(folder)).url);
  }

  test('an element reads as it shows', async () => {
    const page = await pageWith(
      `<h1> A <i>ti</i>tle </h1><ul><li>one</li><li>two<br>lines</li></ul>
      <p>Run\n<code>npm <var>x</var></code>,   soft&shy;ly<span hidden>hidden</span><sup>1</sup>.</p>
      <nav>menu</nav><pre>code</pre><p data-keylight-ignore>advert</p>
      <h2>Verse</h2><p style="white-space: pre-line">up\n\ndown</p>`,
      { exclude: 'sup' },
    );
    assert.deepEqual(await page.evaluate(() => window.text.document), {
      text: 'A title\n\none\n\ntwo\nlines\n\nRun npm x, softly.\n\nVerse\n\nup\n\ndown',
      title: 'A title',
      headings: [
        { start: 0, end: 7, level: 0 },
        { start: 45, end: 50, level: 2 },
      ],
      skip: [{ start: 29, end: 34 }],
    });
  });

  test('every span maps to the same characters in the DOM, and back', async () => {
    const page = await pageWith('<p> a😀 <b>b\n  c</b><i></i>d&shy;e </p><p>f <u>g</u> h</p>');
    const faults = await page.evaluate(() => {
      const { text } = window.text.document;
      const bare = (string) => string.replace(/[\s\u00ad]/g, '');
      const faults = [];
      for (let start = 0; start < text.length; start++) {
        for (let end = start + 1; end <= text.length; end++) {
          const range = window.text.range({ start, end });
          const back = range && window.text.offsetAt(range.startContainer, range.startOffset);
          if (bare(`${range ?? ''}`) !== bare(text.slice(start, end))) faults.push([start, end]);
          if (/\S/.test(text[start]) && back !== start) faults.push([start, back]);
        }
      }
      return [text, ...faults];
    });
    assert.deepEqual(faults, ['a😀 b cde\n\nf g h']);
  });

  test('highlights add up, erase apart, and pass over text that is gone', async () => {
    const page = await pageWith('<p>one two</p><p>three</p>');
    await page.evaluate(() => {
      const { highlight, text } = window;
      window.erase = highlight(text, [{ start: 0, end: 3 }]);
      document.querySelector('p + p').remove();
      highlight(text, [
        { start: 4, end: 7 },
        { start: 9, end: 14 },
      ]);
    });
    assert.deepEqual(await painted(page), ['one', 'two']);
    await page.evaluate(() => window.erase());
    assert.deepEqual(await painted(page), ['two']);
  });
});
