import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outlineOf, readWellFormed, textsOf, unmasked } from '../support/documents.js';

async function read(source) {
  const document = await readWellFormed(source, 'post.md');
  assert.equal(document.text, source);

  return document;
}

const POST = `---
layout: post
title: "Lazy loading"
tags: [web]
---

Intro with _stress_.

## Why { #why }

Setext
------

\`\`\`js
const x = 1;
\`\`\`
`;

for (const [system, ending] of Object.entries({ Unix: '\n', Windows: '\r\n', 'old Mac': '\r' })) {
  test(`a post with ${system} line endings has its front matter, outline and prose`, async () => {
    const source = POST.replaceAll('\n', ending);
    const document = await read(source);
    assert.deepEqual(document.frontMatter, {
      start: 0,
      end: source.indexOf('---', 3) + 3,
      syntax: 'yaml',
    });
    assert.deepEqual(outlineOf(document), ['0 Lazy loading', '2 Why', '2 Setext']);
    assert.equal(textsOf(document, document.paragraphs)[0], 'Intro with _stress_.');
    assert.equal(unmasked(document), 'Lazy loading Intro with stress . Why Setext');
  });
}

const PROSE = {
  'See [the docs](/a/b.html "Tip") and ![a chart](c.png).': 'See the docs and .',
  'See [the docs][ref].\n\n[ref]: https://example.org/docs': 'See the docs .',
  'Call `setTimeout` now.\n\n    indented code\n': 'Call now.',
  '> - [x] quoted task\n> 1. item': 'quoted task item',
  '| Name | Use |\n|---|---|\n| a | b |': 'Name Use a b',
  '<figure class="wide">\n<img src="a.png"><figcaption>Tide gauge</figcaption>\n</figure>':
    'Tide gauge',
  'Press <kbd>Ctrl</kbd>&nbsp;twice.<!-- todo -->\n\n<script>\nrun()\n</script>': 'Press twice.',
  ':::note\nMind the gap[^1].\n:::\n\n[^1]: It is wide.': 'Mind the gap . It is wide.',
  'Hi {{ page.author }}.\n\n{% highlight c %}\nint x;\n\nint y;\n{% endhighlight %}': 'Hi .',
  'It costs $5 or $6, and $\\alpha$ is small.': 'It costs $5 or $6, and is small.',
  '---\n\nProse between rules.\n\n---\nMore.': 'Prose between rules. More.',
  '+++\ndraft = true\ntitle = "Tides"\n+++\nText.': 'Tides Text.',
  '---\ntitle: Tides: a guide\nauthor: Ann\n---\nText.': 'Tides: a guide Text.',
  "---\ntitle: '<i>Neap</i> tides'\n---": 'Neap tides',
  '# Faster `DataView`\n\nA `DataView` wraps a `buffer`.': 'Faster DataView A DataView wraps a .',
};

for (const [source, prose] of Object.entries(PROSE)) {
  test(`only the prose counts in ${JSON.stringify(source)}`, async () => {
    assert.equal(unmasked(await read(source)), prose);
  });
}

test('links stay masked all through a very long paragraph', async () => {
  const document = await read('Read [this page](https://example.org/target) now. '.repeat(2000));
  assert.equal(unmasked(document), 'Read this page now. '.repeat(2000).trim());
});
