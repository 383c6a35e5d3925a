import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { documentsOf, findColumns, isTable, readDocument, readTable } from '../../dist/read.js';
import { EXPORTS, PAPERS, xlsx } from '../support/tables.js';

async function read(name, source, fields, options) {
  const table = await readTable(Buffer.from(source), { name, ...options });
  const columns = findColumns(table, fields);
  return { table, columns, documents: documentsOf(table, columns) };
}
const textsOf = async (...file) => (await read(...file)).documents.map(({ input }) => input.text);

const TEXTS = ['Too slow, and the café is "closed".', 'It works; I like it\nvery much.', 'no'];
const ROWS = [
  ['Respondent ID', 'Name', 'Stars', 'Why that score?'],
  ...TEXTS.map((text, at) => [`r${at}`, ['Ann Lee', 'Bo Ek', 'Cy Ng'][at], at + 1, text]),
];
const CSV = stringify(ROWS);
const TITLED = [['Spring survey'], ['Exported', '2024-03-01'], [], ...ROWS, []];

test('a table gives the same documents however it was saved', async () => {
  const records = ROWS.slice(1).map((row) =>
    Object.fromEntries(row.map((cell, at) => [ROWS[0][at], cell])),
  );
  for (const [name, source] of Object.entries({
    'clean.csv': CSV,
    'semicolons.CSV': `sep=;\n${stringify(ROWS, { delimiter: ';' })}`,
    'typed.csv': stringify(ROWS, { delimiter: ', ', quoted_string: true }),
    'unicode.txt': Buffer.from(
      `\ufeff${stringify(ROWS, { delimiter: '\t', record_delimiter: 'windows', quoted_match: /\n/ })}`,
      'utf16le',
    ),
    'mac.csv': CSV.replaceAll('\n', '\r'),
    'titled.csv': stringify(TITLED),
    'padded.csv': stringify(TITLED.map((row) => ['', ...row, '', '', '', '', ''].slice(0, 6))),
    'joined.csv': `\ufeff${stringify(ROWS.slice(0, 2))}\ufeff${stringify([ROWS[0], ...ROWS.slice(2)])}`,
    'qualtrics.csv': stringify([
      ROWS[0],
      ['Id', 'Your name', 'Stars', 'Tell us why'],
      ['{"ImportId":"_id"}', '', '', ''],
      ...ROWS.slice(1),
    ]),
    'packed.csv.gz': gzipSync(CSV),
    'book.xlsx': xlsx({ Notes: [['Made in March']], Answers: TITLED }),
    book: xlsx({ Answers: ROWS }),
    'lines.jsonl': records.map((record) => JSON.stringify(record)).join('\n'),
    'array.json': JSON.stringify(records, null, 2),
  })) {
    assert.ok(await isTable(Buffer.from(source), name), name);
    const { columns, documents } = await read(name, source);
    assert.equal(columns.text, 'Why that score?', name);
    assert.deepEqual(
      documents.map(({ id, input }) => [id, input.text]),
      TEXTS.map((text, at) => [`r${at}`, text]),
      name,
    );
  }
});

test('any cells survive CSV, and each row knows its line', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a,;"\t\né |') }).map((text) => `a${text}a`);
  const survives = async (rows, delimiter) => {
    const source = stringify([['text', 'other'], ...rows], { delimiter });
    const table = await readTable(source, { name: 'a.csv' });
    assert.deepEqual(
      table.rows.map(({ cells }) => cells),
      rows,
    );
    assert.equal(table.rows.at(-1).line, stringify([[], ...rows.slice(0, -1)]).split('\n').length);
  };
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  await fc.assert(fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t'), survives), { seed: 5 });
});

test('no row is lost to a missing header, a single column or unquoted quotation marks', async () => {
  const answers = ['Too slow, and dear.', '"Great" app, they said', 'It is fine'];
  for (const source of [
    answers.join('\n'),
    ['comment', ...answers].join('\n'),
    ['Spring survey', '', 'Comments', ...answers].join('\n'),
    answers.map((answer, at) => `${at}\t${answer}`).join('\n'),
    ['n\topinion', ...answers.map((answer, at) => `${at}\t${answer}`)].join('\n'),
    stringify([['', 'opinion'], ...answers.entries()]),
  ]) {
    assert.deepEqual(await textsOf('a.csv', source), answers, source);
  }
});

test('a line that is cut short inside its quotes does not swallow the next', async () => {
  const source =
    'n,text,stars\n1,"Slow and\n2,"Good, cheap",5\n3,"Two\nlines",4\n4,"Odd" one,3\n5,End,2';
  const { documents } = await read('a.csv', source);
  assert.deepEqual(
    documents.map(({ line, input }) => `${line} ${input.text}`),
    ['2 Slow and', '3 Good, cheap', '4 Two\nlines', '6 "Odd" one', '7 End'],
  );
});

test('each export gives its title and abstract, whatever the file is called', async () => {
  for (const [format, source] of Object.entries(EXPORTS)) {
    assert.ok(await isTable(source, 'export.txt'), format);
    const { table, documents } = await read('export.txt', source.replaceAll('\n', '\r\n'));
    assert.equal(table.format, format);
    const year = table.columns.findIndex((name) => /^(?:year|PY)$/.test(name));
    assert.deepEqual(
      documents.map(({ input, cells }) => [input.text, cells[year]]),
      PAPERS.map(({ title, abstract, year }) => [`${title}\n\n${abstract}`, year]),
      format,
    );
    const { text, skip } = documents[0].input;
    assert.equal(text.slice(skip[0].start), '© 2021 The Authors.');
  }
});

test('an export without abstracts gives its titles, not its addresses', async () => {
  const source = stringify([
    ['Authors', 'Title', 'Source title', 'Funding Text 1'],
    ['Lee A.', 'Tide Mills', 'Nature', 'This work was funded by a grant from the council.'],
  ]);
  assert.deepEqual(await textsOf('scopus.csv', source), ['Tide Mills']);
});

test('a table is not read as one text', async () => {
  const refusal = { code: 'unsupported-format', message: /readTable/ };
  await assert.rejects(readDocument(EXPORTS.ris, { name: 'a.ris' }), refusal);
  await assert.rejects(readDocument(xlsx({ A: ROWS })), refusal);
});

test('prose is no table', async () => {
  for (const text of [
    'Roses are red, violets are blue\nSugar is sweet, and so are you\nThe end, he said\n',
    '\tIt was late.\n\tShe left.\n\tHe stayed.\n',
    'Ann\tHello there\nBo\tGood morning\nAnn\tShall we start\n',
    `${'Cite the paper as below, if you use the code. '.repeat(12)}\n${EXPORTS.bibtex}`,
  ]) {
    assert.equal(await isTable(text, 'a.txt'), false, text);
  }
  assert.equal(await isTable(EXPORTS.bibtex, 'README.md'), false);
});

test('an unclear or unknown column is refused with a list of the columns', async () => {
  const source = 'n,likes,dislikes\n1,the low price,the slow app\n2,good help,long queues';
  const message = /several columns .* "n", "likes", "dislikes"\.$/;
  await assert.rejects(read('a.csv', source), { code: 'invalid-option', message });
  await assert.rejects(read('a.csv', source, { textField: 'x' }), /no column "x". Its columns/);
  await assert.rejects(read('a.csv', 'a,b\n1,2\n3,4'), /no column of text/);
  assert.deepEqual(await textsOf('a.csv', source, { textField: 'Likes' }), [
    'the low price',
    'good help',
  ]);
});

test('a sheet can be named, and long ids keep their digits', async () => {
  const book = xlsx({
    May: ROWS,
    June: [
      ['id', 'text'],
      [1541815603606036481n, 'Rain'],
    ],
  });
  const { table, documents } = await read('a.xlsx', book, {}, { sheet: 'june' });
  assert.deepEqual([table.sheets, documents[0].id], [['May', 'June'], '1541815603606036481']);
  await assert.rejects(read('a.xlsx', book, {}, { sheet: 'July' }), /sheets are "May", "June"/);
  const json = await read('a.jsonl', '{"id":1541815603606036481,"text":"No 1541815603606036481"}');
  assert.deepEqual(json.documents[0].cells, ['1541815603606036481', 'No 1541815603606036481']);
});

test('a damaged file is refused with its line and cause', async () => {
  for (const [name, source, message] of [
    ['a.csv', `${CSV}r3,Di Oz,4,Slow, dear`, /line 6: It has 5 cells and the header has 4/],
    ['a.csv', `${CSV}r3,Di Oz,4,"Slow\nand dear`, /line 6: A quotation mark is never closed/],
    [
      'a.bib',
      '@article{a, title={A}}\n\n@article{b, title={B {C}}',
      /line 3: This entry is not BibTeX/,
    ],
    ['a.ris', 'Dear Ann,', /no record starts with TY/],
    ['a.xlsx', xlsx({ A: ROWS }).subarray(0, 300), /is damaged/],
    ['a.csv', '%PDF-1.7', /is no table/],
  ]) {
    await assert.rejects(read(name, source), { name: 'KeylightError', message });
  }
});

test('a small file that would fill the memory is refused', async () => {
  const blank = gzipSync(Buffer.alloc(10_000_000, '\n'));
  const sparse = xlsx({
    A: Object.assign([], { 0: ['text'], 1_000_000: Object.assign([], { 9000: 'x' }) }),
  });
  await assert.rejects(read('a.jsonl.gz', Buffer.concat(Array(19).fill(blank))), {
    code: 'too-large',
  });
  await assert.rejects(read('a.xlsx', sparse), { code: 'too-large' });
});

test('an answer that reads like the name of a column is no header', async () => {
  const answers = ['the price is low', 'content', 'kind staff here'];
  for (const source of [
    ['What do you like most?', ...answers].join('\n'),
    ['name,likes', ...answers.map((answer, at) => `${'ABC'[at]},${answer}`)].join('\n'),
    ['Respondent ID,Why', ',Open-Ended Response', ...answers.map((answer) => `1,${answer}`)].join(
      '\n',
    ),
  ]) {
    assert.deepEqual(await textsOf('a.csv', source), answers, source);
  }
});

test('a column of ratings is not the text, whatever it is called', async () => {
  const source = 'Content,Comments\nGood,the slides were too small\nVery good,more breaks please';
  assert.equal((await read('a.csv', source)).columns.text, 'Comments');
});

test('symbols in LaTeX stay', async () => {
  const entry = String.raw`@article{a, abstract={TNF-{\textalpha} at {\textless}5{\textdegree}, $\sigma$-factor, CO$_2$}}`;
  assert.deepEqual(await textsOf('a.bib', entry), ['TNF-α at <5°, σ-factor, CO2']);
});

test('comment lines, columns of years and Japanese sentences do not mislead about the header', async () => {
  const answers = ['値段が高い。', '配送が早い。'];
  const numbered = answers.map((answer, at) => `${at},${answer}`);
  for (const lines of [
    answers,
    ['# Saved, by Ann', 'n,why', ...numbered],
    ['2024,Comment', ...numbered],
  ]) {
    assert.deepEqual(await textsOf('a.csv', lines.join('\n')), answers, lines[0]);
  }
});

test("a book in PubMed's export has its title and abstract", async () => {
  assert.deepEqual(await textsOf('a.nbib', 'PMID- 2\nBTI - Mills\nOAB - On tides.'), [
    'Mills\n\nOn tides.',
  ]);
});
