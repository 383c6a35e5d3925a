// Which part of a web page is its article. The embed finds it by the same code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SECTIONS } from '../support/article.js';
import { readDocument, unmasked } from '../support/documents.js';

const TEXTS = Object.values(SECTIONS).flat();
const [A, B, C, D] = TEXTS.map((text) => `<p>${text}</p>`);
const OTHER =
  '<p>Zebra crossings are painted again every spring, and the council pays for the paint.</p>';
const MENU = `<div>${'<a href="/zebra">Zebra crossings</a> '.repeat(12)}</div>`;
const H1 = '<h1>Salt marshes</h1>';

const read = (body) =>
  readDocument(`<!doctype html><title>Salt marshes | The Coast</title><body>${body}`, {
    name: 'a.html',
  });

const card = (tag) => `<${tag}><h3><a href="/zebra">Zebra crossings</a></h3>${OTHER}</${tag}>`;
const section = (attributes, heading, text) =>
  `<section ${attributes}><h2>${heading}</h2>${text}</section>`;
const post = (classes, text) =>
  `<div class="${classes}"><div class="author"><a href="/u">zebra99</a></div><div class="content">${text}</div></div>`;

/** Each page has the four paragraphs of its article, and says "zebra" only outside that. */
const PAGES = {
  'no marks at all': `${MENU}<div>${H1}${A}${B}${C}${D}</div>${MENU}<div>${OTHER}${MENU}</div>`,
  'a layout table': `<table><tr><td>${MENU}${OTHER}<td>${H1}${TEXTS.join('<br><br>')}</table>`,
  'a teaser before the article': `${card('article')}<article>${H1}${A}${B}${C}${D}</article>`,
  'cards after the text': `<main>${H1}<div>${A}${B}${C}${D}</div><div>${card('div').repeat(3)}</div></main>`,
  'a standfirst apart from the body': `${MENU}<div>${H1}${A}</div>${MENU}<div><div>${B}${C}${D}</div></div>`,
  'parts in wrappers of their own': `${MENU}<article><section><div><div>${A}</div></div></section>
    <section><div><div>${B}${C}${D}${B}${C}${D}</div></div></section></article>`,
  'parts with advertisements between': `<div><div class="part">${A}</div><div class="ad-slot">${OTHER}${MENU}</div>
    <div class="part">${B}${C}${D}</div></div>`,
  'sections named for their subjects': `${MENU}<main>${H1}${section('id="social-security"', 'Pensions', A)}
    ${section('id="comments"', 'Comments', B)}${section('class="related-work"', 'Related work', C)}
    <div id="cookies"><h2>Cookies</h2>${D}</div></main>`,
  'wrappers named for the layout': `<form><div class="content-sidebar-wrap"><div class="post tag-social">${A}${B}${C}${D}</div>
    <div class="sidebar">${OTHER}</div></div></form>`,
  'a sidebar that is longer than the text': `<div>${H1}${A}${B}${C}${D}</div><div id="sidebar">${OTHER.repeat(30)}</div>`,
  'comments that are longer than the text': `<div class="post">${H1}${A}${B}${C}${D}</div>
    <ol class="comment-list">${`<li class="comment">${OTHER}`.repeat(30)}</ol>`,
  'a thread': H1 + post('post', A) + [B, C, D].map((text) => post('comment reply', text)).join(''),
  'a thread under a bare link': H1 + [A, B, C, D].map((text) => post('comment', text)).join(''),
  'a thread whose replies are posts too': `<main>${H1}<article class="post">${A}${B}</article>
    <article class="post comment">${C}</article><article class="post comment">${D}</article></main>`,
  'sections of different kinds': `${MENU}<div class="hero">${H1}${A}</div><div class="features">${B}${C}</div>
    <div class="prices">${D}</div>${MENU.repeat(4)}<div class="small-print">${OTHER}</div>`,
  'plain prose under names of furniture': `<main>${H1}${A}${B}<div id="share">${C}</div><div class="menu">${D}</div>
    <div class="newsletter">${OTHER}<input></div></main>`,
  'an appendix and footnotes': `<main><article>${H1}${A}${B}<footer class="footnotes">${C}</footer></article><section>${D}</section></main>`,
  'a closed accordion': `<main>${A}${B}${C}<div class="collapse" style="display: none">${D}</div></main>`,
  'a thread of articles': `${MENU}${H1}<div><article>${A}${B}${C}</article><article>${D}</article></div>`,
  'bylines and a biography': `<article>${H1}<p>By Zebra Smith</p><div>4 May | Von Zebra Meier</div>
    <p>Words: <a rel="author" href="/z">Zebra Jones</a></p>${A}${B}${C}${D}<div class="author-bio">${OTHER}</div></article>`,
  'a note and a sidebar, both in aside': `<main>${A}${B}<aside>${C}</aside>${D}</main><aside>${OTHER}</aside>`,
  'a navigation bar that is never closed': `<nav>${MENU}<div>${H1}${A}${B}${C}${D}</div>`,
  'closed tabs': `<main>${A}${B}<div role="tabpanel">${C}</div><div role="tabpanel" hidden>${D}</div><div hidden>${OTHER}</div></main>`,
  'a streamed body': `<main>${H1}<!--$?--><template id="B:0"></template><p>Loading zebras</p><!--/$-->${D}</main>
    <div hidden id="S:0">${A}<template id="P:1"></template>${C}</div><div hidden id="S:1">${B}</div>`,
  'text only for browsers without scripts': `<div id="app"></div><noscript>${A}${B}${C}${D}</noscript><noscript>Zebras need scripts</noscript>`,
  'a body that a script reveals': `${MENU}<div style="display: none">${A}${B}${C}${D}</div>`,
  'a declared shadow tree': `<x-post><template shadowrootmode="open">${A}${B}${C}${D}</template></x-post>`,
};

for (const [kind, body] of Object.entries(PAGES)) {
  test(`a page with ${kind} gives its whole article, and no more`, async () => {
    const text = unmasked(await read(body));
    const places = TEXTS.map((paragraph) => text.indexOf(paragraph));
    assert.ok(
      places.every((place, at) => place > (places[at - 1] ?? -1)),
      text,
    );
    assert.doesNotMatch(text, /zebra/i);
  });
}

test('words in a sentence stay, whatever their element is called', async () => {
  const { text } = await read(`${MENU}<div>${A}Ask <a class="popup" href="#n">the warden</a> or
    <span class="author">Ada Lovelace</span> about <u>cover</u> <bdi>crops</bdi> before <x-y>the</x-y> tide turns.
    <p>By New Year, Smith had reached Paris.</p></div>`);
  assert.match(
    text,
    /\nAsk the warden or Ada Lovelace about cover crops before the tide turns\.\n\nBy New Year/,
  );
});

test('a page of cards, links or lists is read whole', async () => {
  assert.equal((await read('<footer>Closed today</footer>')).text, 'Salt marshes\n\nClosed today');
  assert.match(
    (await read('<table><tr><td>1<td class="author">Ada<td class="comment">Fine')).text,
    /Ada\s+Fine/,
  );
  assert.equal((await read(card('article').repeat(5))).text.match(/painted/g).length, 5);
  assert.equal((await read(`<main>${MENU}</main>`)).text.match(/Zebra/g).length, 12);
  assert.match(
    (await read(`<div>${A}</div><ul><li>Welding<li>Sailing</ul>`)).text,
    /Welding\n\nSailing/,
  );
});

test("the article's own heading is the title where the page's title is only the site's", async () => {
  const page = `<title>Notes from the east coast</title><article>${H1}${A}</article>`;
  assert.equal((await readDocument(page, { name: 'a.html' })).title, 'Salt marshes');
});

test('a line break in a pre parts words', async () => {
  const { text } = await read(`<pre>Cover<br>crops. ${TEXTS[0]}</pre>`);
  assert.match(text, /Cover crops/);
});
