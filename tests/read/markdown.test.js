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
    assert.equal(unmasked(document), 'Lazy loading Intro with stress. Why Setext');
  });
}

const SENTENCE = 'The tide rose over the marsh at dawn.';

const PROSE = {
  '---\n title: Neap\n   tides\n author: Ada\n---': 'Neap tides',
  '---\n# note\nseo:\n  title: Other\ntitle: >-\n  Neap\n  tides\nb: c\n---': 'Neap tides',
  "---\nTitle: 'Ada''s mill' # old\n---": "Ada''s mill",
  '---\ntitle: Tides # old\n---': 'Tides',
  '---\ntitle:\nb: c\n---\nText.': 'Text.',
  '**Cover** cr*o*ps, [tide](x) mill, caf&eacute;, <u>sea</u> <bdi>wall</bdi>, CO<sub>2</sub>, a\\-b':
    'Cover crops, tide mill, café, sea wall, CO2, a-b',
  '> cover\n> crops': 'cover crops',
  '[tide] mill [sic] [1] erosion[2](#n)\n\n[tide]: /x': 'tide mill [sic] [1] erosion',
  '[[Archive/Notes|tide]] mill, [[sea wall#Top]], [[a/marsh]], ==salt== pan ![[x.png]] ^b1':
    'tide mill, sea wall, marsh, salt pan',
  'One %% aside %% two 5%% more.\n\n%%\n# Draft\n\nold\n%%\nEnd.': 'One two 5%% more. End.',
  '- TODO Tide\n  collapsed:: true\n  :LOGBOOK:\n  CLOCK: [2024]\n  :END:\n\t- Marsh': 'Tide Marsh',
  [`summary:: ${SENTENCE}`]: SENTENCE,
  '!!! note "Advice"\n    Wait.\n\n    ```py\n    a\n\n    b\n    ```\n\n    Go.':
    '"Advice" Wait. Go.',
  '=== "Linux"\n\n    Wait.\n\n        run --now': '"Linux" Wait.',
  '<Tabs>\n    <Tab label="a" on={{ b: 1 }}>\n\n        Wait.\n\n    </Tab>\n</Tabs>': 'Wait.',
  '<div>\n[Tide](x) **mill**\n</div>': 'Tide mill',
  "import {\n  A,\n} from './a'\n\nexport const b = {\n  c: 1,\n\n}\n\n{/* note */}\nTide.":
    'Tide.',
  'export default settings are\nimport duties from "abroad" too':
    'export default settings are import duties from "abroad" too',
  [`## Tide\n\n\t${SENTENCE}\n\n\tIt fell.`]: `Tide ${SENTENCE} It fell.`,
  '    x = 1\nProse.': 'Prose.',
  'Seed: $$\n\nGood soil.\n\nWork: $$ and $$ x^2 $$': 'Seed: $$ Good soil. Work: $$ and',
  'Food $$ but the view is $$ too, $ACME rose as US$ fell':
    'Food $$ but the view is $$ too, $ACME rose as US$ fell',
  '{{ comment.author }} wrote.\n\n{{< highlight-box >}}\nTide.\n{{< /highlight-box >}}':
    'wrote. Tide.',
  '{% comment %}\n\nNever closed.\n\n<!-- nor this': 'Never closed. nor this',
  '{{< highlight go >}}\nx\n\ny\n{{< /highlight >}}\n[Tide]({{< ref "a" >}}) mill': 'Tide mill',
  'A <script> tag runs.\n\nSo does `</script>`.': 'A tag runs. So does .',
  'If x<y then the sum is lost and z>1.': 'If x<y then the sum is lost and z>1.',
  '{\n  "title": "Tides",\n  "layout": "wide"\n}\n\nText.': 'Tides Text.',
  '\n---\nlayout: wide\n---\nText.': 'Text.',
  'See [the docs](/a/b.html "Tip") and ![a chart](c.png).': 'See the docs and .',
  'See [the docs][ref].\n\n[ref]: https://example.org/docs': 'See the docs.',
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

test('a title is shown without its markup', async () => {
  assert.equal((await read('# The *caf&eacute;* [trade](x)\n\nText.')).title, 'The café trade');
});

test('a long file reads the same wherever it is cut into parts', async () => {
  const section = '## Tide\n\n- a [mill][m]\n\n  pond\n\n```\ncode\n\nmore\n```\n\n';
  const longCode = `\`\`\`\n${'x = 1\n\n'.repeat(50_000)}\`\`\`\n\n`;
  const document = await read(`${section.repeat(9000)}${longCode}End\n\n[m]: /x`);
  assert.ok(unmasked(document) === `${'Tide a mill pond '.repeat(9000)}End`);
  assert.equal(document.headings.length, 9000);
});
