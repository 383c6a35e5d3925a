import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SECTIONS } from '../support/article.js';
import { outlineOf, readDocument, unmasked } from '../support/documents.js';

const read = (html) => readDocument(html, { name: 'page.html' });
const paragraphs = Object.values(SECTIONS).flat();

test('a page gives its article without the site around it', async () => {
  const links = '<a href="/a">Sport</a> <a href="/b">Weather</a>';
  const document = await read(`<html><head><title>Marshes - The Coast Gazette</title>
    <style>p { color: red }</style></head><body><div class="menu">${links}</div><nav>${links}</nav>
    <div class="post"><h1>Marshes</h1>${paragraphs.map((text) => `<p>${text}`).join('')}
    <script>track("<p>visit</p>")</script><p hidden>Thank you</p></div>
    <div class="sidebar"><p>Subscribe to our newsletter, and get the news every day.</p></div>
    <footer>All rights reserved</footer>`);
  assert.equal(document.text, ['Marshes', ...paragraphs].join('\n\n'));
  assert.deepEqual(outlineOf(document), ['0 Marshes']);
});

test('a heading is kept whatever its id', async () => {
  const section = `<h2 id="related-work">Related work</h2><p>${paragraphs.join('<p>')}`;
  const document = await read(
    `<title>Notes on marshes</title><a href="/">Home</a><main>${section}</main>`,
  );
  assert.deepEqual(outlineOf(document), ['0 Notes on marshes', '2 Related work']);
});

test('blocks are parted, and inline elements are not', async () => {
  const { text } = await read(`<h2>Neural nets</h2><div>Deep <b>le</b>arn&shy;ing
    &amp; more<br>words<br> <br>Next</div><ul><li>One<li>Two</ul><table><tr><td>A<td>B</table>`);
  assert.equal(text, 'Neural nets\n\nDeep learning & more words\n\nNext\n\nOne\n\nTwo\n\nA\n\nB');
});

test('code and note marks are masked, and prose in a pre is not', async () => {
  const document = await read(`<p>Run <code>make</code> first<sup>3</sup>.</p>
    <pre>int x = 1;</pre><pre><code>${paragraphs[1]}</code></pre><pre>${paragraphs[0]}</pre>`);
  assert.equal(unmasked(document), `Run first . ${paragraphs[0]}`);
});

test('text is kept at any depth, and scripts are not', async () => {
  const document = await read(
    `<a href="/">Top</a>${'<div>word <script>code</script>'.repeat(3000)}`,
  );
  assert.equal(document.text.match(/word/g).length, 3000);
  assert.doesNotMatch(document.text, /code/);
});
