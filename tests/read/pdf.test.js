import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mendGlyphs } from '../../js/read/pdf/glyphs.js';
import { SECTIONS } from '../support/article.js';
import {
  outlineOf,
  readDocument,
  readWellFormed,
  textsOf,
  unmasked,
} from '../support/documents.js';
import { column, pdf, wrap } from '../support/pdf-files.js';

const [first, second, third] = Object.values(SECTIONS).flat();

const read = async (pages) => readWellFormed(await pdf(pages));

test('two columns are read one after the other, however they are drawn', async () => {
  const lines = wrap(`${first} ${second}`, 45);
  const left = column(lines.slice(0, 5));
  const right = column(lines.slice(5), { x: 320 });
  const rowByRow = [...left, ...right].sort((a, b) => a.y - b.y);
  for (const page of [[...left, ...right], [...right, ...left], rowByRow]) {
    assert.equal(unmasked(await read([page])), `${first} ${second}`);
  }
});

test('a gap or an indent starts a paragraph', async () => {
  const [a, b, c] = [first, second, third].map((text) => wrap(text, 80));
  const lines = column([...a, '', ...b, ...c]);
  lines[a.length + b.length].x = 87;
  assert.equal((await read([lines])).text, [first, second, third].join('\n\n'));
});

test('a word broken at a line end is rejoined, and a compound keeps its hyphen', async () => {
  const { text } = await read([
    column([
      'A long-term plan needs a survey of the marsh and of its sedi-',
      'ment, because no other source tells as much about the long-',
      'term health of the coast, or about the costs borne by Anglo-',
      'Saxon farmers, who drained the land and built the first pre-',
      'and post-harvest stores.',
    ]),
  ]);
  assert.match(text, /its sediment, .* the long-term health .* Anglo-Saxon .* pre- and post-/);
});

test('running headers and page numbers are masked, and a sentence runs on past them', async () => {
  const lines = wrap(`${first} ${second} ${third}`, 60);
  const pages = [lines.slice(0, 3), lines.slice(3, 6), [], lines.slice(6)].map((texts, index) => [
    ...column(texts.length ? ['Journal of Coasts 12'] : [], { y: 40 }),
    ...column(texts),
    ...column(texts.length ? [`${index + 41}`] : [], { y: 750, x: 300 }),
  ]);
  const document = await read(pages);
  assert.equal(unmasked(document), `${first} ${second} ${third}`);
  assert.ok(document.text.includes(first));
  const texts = textsOf(document, document.pages);
  assert.equal(texts.length, 4);
  assert.ok(texts[0].includes('41') && texts[0].trim().endsWith(lines[2]));
  assert.ok(texts[1].trim().startsWith(lines[3]) && texts[1].includes('42'));
  assert.equal(texts[2], '');
});

test("a paper's authors, venue and stamp are masked, and its headings found", async () => {
  const document = await read([
    [
      { text: 'arXiv:2001.00001v1', x: 30, y: 500, size: 20, angle: -90 },
      ...column(['Salt marshes as a defence'], { y: 70, size: 17 }),
      ...column(['against floods'], { y: 90, size: 17 }),
      ...column(['Ann Reed', 'University of Hull', 'Hull, England'], { y: 115 }),
      { text: 'Abstract', y: 170, size: 12 },
      ...column(wrap(first, 80), { y: 190 }),
      { text: '1.1 Sediment', y: 260, font: 'Times-Bold' },
      ...column(wrap(second, 80), { y: 275 }),
      ...column(['Coasts 2020, Lisbon, Portugal', '© 2020 The Society'], { y: 690, size: 7 }),
    ],
  ]);
  const title = 'Salt marshes as a defence against floods';
  assert.deepEqual(outlineOf(document), [`0 ${title}`, '2 Abstract', '2 1.1 Sediment']);
  assert.equal(unmasked(document), `${title} Abstract ${first} 1.1 Sediment ${second}`);
});

test('short lines under the title of what is no paper are kept', async () => {
  const lines = ['Wave damping', 'Carbon storage', '', ...wrap(first, 80)];
  const document = await read([[{ text: 'Agenda for May', y: 100, size: 18 }, ...column(lines)]]);
  assert.deepEqual(document.skip, []);
});

test('lost ligatures and loose accents are mended', () => {
  const text = 'A be\x8aer \x89ery was pu\x8aing Andr´e in a \x01rst caf´e; don´t say \x93so\x94';
  const line = { text, pieces: [{ text }] };
  mendGlyphs([line]);
  assert.equal(line.text, 'A better Query was putting André in a first café; don´t say  so ');
});

test('a protected file asks for its password', async () => {
  const bytes = await pdf([column(['Tide tables'])], { userPassword: 'sésame', pdfVersion: '1.7' });
  await assert.rejects(readDocument(bytes), { code: 'password-required' });
  await assert.rejects(readDocument(bytes, { password: 'no' }), { code: 'wrong-password' });
  assert.equal((await readDocument(bytes, { password: 'sésame' })).text, 'Tide tables');
});

test('table cells are parted, and the words of a stretched line are not', async () => {
  const font = 'Courier';
  // A Courier character is 6 points wide, so the first line ends at 72 + 27 * 6 = 234.
  const lines = [
    { text: 'He studied the tides at the', y: 150, font },
    { text: 'Scripps', y: 162, font },
    { text: 'Institution', x: 168, y: 162, font },
    { text: 'of Oceanography.', y: 174, font },
    { text: 'Ebb', y: 200, font },
    { text: 'Flood', x: 168, y: 200, font },
  ];
  const { text } = await read([lines]);
  assert.equal(
    text,
    'He studied the tides at the Scripps Institution of Oceanography.\n\nEbb\n\nFlood',
  );
});
