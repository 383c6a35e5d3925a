import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parse } from 'yaml';
import { withTags } from '../../js/cli/site/front-matter.ts';
import { readDocument } from '../../dist/read.js';

async function tagged(text, tags = ['new', 'C#'], convention = {}) {
  const document = await readDocument(text, { name: 'post.md' });
  return withTags(document, tags, { field: 'tags', ...convention });
}

/** The lines between the fences, before and after. */
const YAML = [
  ['', 'tags: [new, "C#"]\n'],
  ['title: A # why\n', 'title: A # why\ntags: [new, "C#"]\n'],
  [' title: |\n   A\n', ' title: |\n   A\n tags: [new, "C#"]\n'],
  ['{title: A}\n', '{tags: [new, "C#"], title: A}\n'],
  ['tags:\nb: 1\n', 'tags: [new, "C#"]\nb: 1\n'],
  ['tags: # none\n', 'tags: [new, "C#"] # none\n'],
  ['tags: ~\n', 'tags: [new, "C#"]\n'],
  ['tags: []\n', 'tags: [new, "C#"]\n'],
  ["Tags: [ 'a', ] # c\n", "Tags: [ 'a', 'new', 'C#', ] # c\n"],
  ['tags:\n- 1.10 # c\nb: 1\n', 'tags:\n- 1.10 # c\n- new\n- "C#"\nb: 1\n'],
  ['tags:\n    - "a"\n\n# c\n', 'tags:\n    - "a"\n    - "new"\n    - "C#"\n\n# c\n'],
  ['tags: heat pump\n', 'tags: [heat pump, new, "C#"]\n'],
  ['tags: a, b # c\n', 'tags: "a, b, new, C#" # c\n'],
  ['tags: >\n  a, b\nc: 1\n', 'tags: "a, b, new, C#"\nc: 1\n'],
  ['seo:\n  tags: [a]\n', 'seo:\n  tags: [a]\ntags: [new, "C#"]\n'],
];
const TOML = [
  ['', 'tags = ["new", "C#"]\n'],
  ['a = 1 # c\n[extra]\nb = 2\n', 'a = 1 # c\ntags = ["new", "C#"]\n[extra]\nb = 2\n'],
  [
    "date = 2024-01-02\ntags = [\n  'a',\n]\n",
    'date = 2024-01-02\ntags = [\n  \'a\', "new", "C#",\n]\n',
  ],
  ['tags = "a"\n', 'tags = ["a", "new", "C#"]\n'],
  ['[taxonomies]\ntags = []\n', '[taxonomies]\ntags = ["new", "C#"]\n'],
  ['[taxonomies]\nb = []\n[extra]\n', '[taxonomies]\nb = []\ntags = ["new", "C#"]\n[extra]\n'],
];

test('tags are added in the style that the file has, with any line ending', async () => {
  for (const [fence, cases] of Object.entries({ '---': YAML, '+++': TOML })) {
    for (const lineEnd of ['\n', '\r\n', '\r']) {
      const file = (block) => `${fence}\n${block}${fence}\nText.\n`.replaceAll('\n', lineEnd);
      for (const [before, after] of cases) assert.equal(await tagged(file(before)), file(after));
    }
  }
});

test('a file without front matter gets some', async () => {
  assert.equal(await tagged('# A\r\n', ['b']), '---\r\ntags: [b]\r\n---\r\n# A\r\n');
});

test("Jekyll's string of words stays several tags", async () => {
  assert.equal(
    await tagged('---\ntags: a b\n---\n', ['c d'], { splitsAtSpaces: true }),
    '---\ntags: [a, b, c d]\n---\n',
  );
});

test("Jekyll's `tag` is one tag, and takes the new ones", async () => {
  const jekyll = { singular: 'tag', splitsAtSpaces: true, needsList: true };
  assert.equal(await tagged('---\ntag: a b\n---\n', ['c'], jekyll), '---\ntag: [a b, c]\n---\n');
  await assert.rejects(tagged('---\ntags: a, b\n---\n', ['c d'], jekyll), /Make it a list/);
});

test("Zola's tags go into its table, however that is written", async () => {
  for (const [fence, before, after] of [
    ['+++', 'a = 1\n', 'a = 1\n[taxonomies]\ntags = ["c"]\n'],
    ['+++', 'taxonomies = { b = [] }\n', 'taxonomies = { tags = ["c"], b = [] }\n'],
    ['+++', 'taxonomies.b = []\n', 'taxonomies.b = []\ntaxonomies.tags = ["c"]\n'],
    ['---', 'taxonomies:\n  b: []\n', 'taxonomies:\n  tags: [c]\n  b: []\n'],
    ['---', 'taxonomies:\n  tags: [b]\n', 'taxonomies:\n  tags: [b, c]\n'],
  ]) {
    const file = (block) => `${fence}\n${block}${fence}\n`;
    assert.equal(await tagged(file(before), ['c'], { isTaxonomy: true }), file(after));
  }
});

test('what cannot be changed safely is refused', async () => {
  for (const text of [
    '---\ntags: {a: 1}\n---\n',
    '---\ntags: false\n---\n',
    'Title: Pelican\n\nText.\n',
    '---\nbase: &base [a]\ntags: *base\n---\n',
    '---\ntags: &mine [a]\nkeywords: *mine\n---\n',
    '---\ntitle: never closed\n',
    '---js\n{ title: "A" }\n---\n',
    '{\n"title": "A"\n}\n',
    '+++\ntitle = \n+++\n',
  ]) {
    await assert.rejects(tagged(text), /front matter|"tags"/, text);
  }
});

test('any tag reads back as the same string, in both versions of YAML', async () => {
  const odd = fc.constantFrom('no', 'Null', '1e3', '2024-01-02', 'a: b', '*a', "it's", 'a\n---\nb');
  const tag = fc.oneof(odd, fc.string(), fc.string({ unit: 'binary' })).map((text) => text.trim());
  const block = fc.constantFrom('', "tags: ['a']\n", 'tags:\n  - a\n');
  await fc.assert(
    fc.asyncProperty(tag.filter(Boolean), block, async (text, before) => {
      const after = (await tagged(`---\n${before}---\n`, [text])).slice(4, -4);
      for (const version of ['1.1', '1.2'])
        assert.equal(parse(after, { version }).tags.at(-1), text);
    }),
    { seed: 6, numRuns: 300 },
  );
});
