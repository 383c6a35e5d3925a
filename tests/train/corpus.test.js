import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import { readCorpus } from '../../dist/train.js';
import { EXPORTS, PAPERS } from '../support/tables.js';

const read = (files, options) =>
  readCorpus(
    Object.entries(files).map(([name, source]) => ({ name, source: Buffer.from(source) })),
    options,
  );
const plain = ({ examples }) => examples.map(({ input, keyphrases }) => [input.text, keyphrases]);

const EXPECTED = [
  ['Le café, "très" noir.\nC’est fini à présent.', ['café noir', 'fin']],
  ['Tea is brewed.', ['tea']],
];
const CSV =
  'text,keyphrases\n"Le café, ""très"" noir.\nC’est fini à présent.",café noir; fin\nTea is brewed.,tea\n';
const RECORDS = EXPECTED.map(([text, keyphrases]) => ({ text, keyphrases }));
const LINES = RECORDS.map((record) => JSON.stringify(record)).join('\n');

test('files as people save them give the same examples', async () => {
  const variants = {
    'clean.jsonl': LINES,
    'packed.JSONL.gz': gzipSync(LINES),
    'windows.ndjson': `\ufeff${LINES.replace('\n', '\r\n\r\n')}\r\n`,
    'array.json': JSON.stringify(RECORDS, null, 2),
    'renamed.jsonl': LINES.replaceAll('"text"', '"Body"').replaceAll('keyphrases', 'Tags'),
    'clean.csv': CSV,
    'packed.csv.gz': gzipSync(CSV),
    'mac.csv': CSV.replaceAll('\n', '\r'),
    'utf-16.csv': Buffer.from(`\ufeff${CSV.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'cp1252.csv': Buffer.from(CSV.replace('’', '\x92'), 'latin1'),
    'titled.csv': `Our "best" posts,\n\n${CSV.replace('text,keyphrases', ' TEXT , Key Words')},\n\n`,
    'commas.csv': CSV.replace('café noir; fin', '"café noir, fin"'),
    'pandas.csv': CSV.replace('café noir; fin', `"['café noir', 'fin']"`),
    'semicolons.csv': stringify(
      [['id', 'tags', 'text'], ...EXPECTED.map(([text, list]) => [1, list.join('|'), text])],
      { delimiter: ';' },
    ),
  };
  for (const [name, source] of Object.entries(variants)) {
    assert.deepEqual(plain(await read({ [name]: source })), EXPECTED, name);
  }
});

test('an export is a corpus, labelled with the keywords of its authors', async () => {
  for (const source of Object.values(EXPORTS)) {
    assert.deepEqual(
      plain(await read({ 'export.txt': source })),
      PAPERS.map(({ title, abstract, keywords }) => [`${title}\n\n${abstract}`, keywords]),
    );
  }
});

test('bad data is refused with its file, line and cause', async () => {
  for (const [name, source, message] of [
    ['a.jsonl', `${LINES}\n\n{"text": `, /^"a.jsonl", line 4: It is not JSON/],
    ['a.jsonl', '{"text": "a"}', /has no column "keyphrases", .* Its columns are "text"/],
    ['a.jsonl', '{"words": 7, "tags": ["a b"]}', /has no column of text/],
    ['a.jsonl', '{"text": "a", "tags": [{}]}', /line 1: It has no list of strings/],
    ['a.jsonl.gz', gzipSync(LINES).subarray(0, 40), /"a.jsonl.gz" is not a whole gzip/],
    ['a.csv', 'Tea is brewed.,tea', /"a.csv" has no column "keyphrases"/],
    ['a.csv', `Title\n${CSV}\nMilk, warm,milk`, /line 7: It has 3 cells and the header has 2/],
    ['a.csv', `${CSV}"Milk,milk\nRice`, /line 5: A quotation mark is never closed/],
  ]) {
    await assert.rejects(read({ [name]: source }), { name: 'KeylightError', message });
  }
});

test('fields can be named, a title leads its text, and empty records are listed', async () => {
  const source = 'title,summary,topics\nTea,It is hot.,tea\n,,rice\n,Milk.,';
  const corpus = await read(
    { 'a.csv': source },
    { textField: 'summary', keyphrasesField: 'topics' },
  );
  assert.deepEqual(plain(corpus), [['Tea\n\nIt is hot.', ['tea']]]);
  assert.deepEqual(corpus.skipped, [
    '"a.csv", line 3 has no text.',
    '"a.csv", line 4 has no keyphrases.',
  ]);
});

test('documents take their labels from key files or front matter', async () => {
  const { examples, skipped } = await read({
    'a.txt': 'Tea.',
    'A.KEY': 'green tea\r\nBath, Somerset\r\n\r\n',
    'b.html': '<p>Rice.</p>',
    'b.html.keys': 'rice, grain\n',
    'docs/c.txt': 'Milk.',
    'keys/c.key': 'milk;cream',
    'd.md': '---\nTags: [jam, plums]\n---\nJam.',
    'e.md': '+++\nkeywords = ["bread"]\n+++\nBread.',
    'f.md': 'No tags.',
    'g.key': 'orphan',
  });
  assert.deepEqual(
    examples.map(({ keyphrases }) => keyphrases.join('/')),
    ['green tea/Bath, Somerset', 'rice/grain', 'milk/cream', 'jam/plums', 'bread'],
  );
  assert.match(skipped.join('\n'), /^"f.md" has neither.*\n"g.key" has no document.$/);
});

test('a named encoding holds for tables, documents and key files', async () => {
  const latin9 = (text) => Buffer.from(text.replaceAll('œ', '\xbd'), 'latin1');
  const files = { 'a.csv': 'text,tags\nUn œuf.,œuf', 'b.txt': 'Un œuf.', 'b.key': 'œuf' };
  const encoded = Object.entries(files).map(([name, text]) => [name, latin9(text)]);
  const example = ['Un œuf.', ['œuf']];
  const corpus = await read(Object.fromEntries(encoded), { encoding: 'iso-8859-15' });
  assert.deepEqual(plain(corpus), [example, example]);
});
