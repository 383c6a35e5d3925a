// Highlights are read back by an unchanged pdf.js, and their places compared with poppler's words.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { test } from 'node:test';
import fc from 'fast-check';
import { boxesOf, highlightPdf } from '../../dist/pdf.js';
import { SECTIONS } from '../support/article.js';
import { readDocument } from '../support/documents.js';
import { highlightsIn } from '../support/highlights.js';
import { column, pdf, wrap } from '../support/pdf-files.js';
import { rawPdf, show, showLines } from '../support/raw-pdf.js';

const [first, second] = Object.values(SECTIONS).flat();
const withPoppler = { skip: spawnSync('pdftotext', ['-v']).error && 'poppler is not installed' };

const phraseIn = ({ text }, phrase) => ({
  text: phrase,
  mentions: [...text.matchAll(new RegExp(`\\b${phrase}\\b`, 'g'))].map(({ index }) => ({
    start: index,
    end: index + phrase.length,
  })),
});

/** Each page's words, with `box` as left, top, right and bottom on the page as it is shown. */
function popplerWords(input) {
  const xml = String(execFileSync('pdftotext', ['-bbox', '-cropbox', '-', '-'], { input }));
  const word = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g;
  return xml
    .split('<page ')
    .slice(1)
    .map((page) =>
      [...page.matchAll(word)].map((found) => ({
        text: found[5],
        box: found.slice(1, 5).map(Number),
      })),
    );
}

/** The words that each highlight covers. Its edges must be theirs, but for the height of a line. */
async function coveredWords(bytes, phrases) {
  const document = await readDocument(bytes);
  const marked = await highlightPdf(
    bytes,
    phrases.map((phrase) => phraseIn(document, phrase)),
  );
  const pages = popplerWords(marked);
  return (await highlightsIn(marked)).map(({ page, boxes }) =>
    boxes
      .flatMap((box) => {
        const isInside = (axis, edges) => {
          const middle = (edges[axis] + edges[axis + 2]) / 2;
          return box[axis] < middle && middle < box[axis + 2];
        };
        const words = pages[page - 1].filter(
          (word) => isInside(0, word.box) && isInside(1, word.box),
        );
        const isAcross = box[2] - box[0] > box[3] - box[1];
        box.forEach((edge, side) => {
          const theirs = Math[side < 2 ? 'min' : 'max'](...words.map((word) => word.box[side]));
          const tolerance = (side % 2 === 0) === isAcross ? 0.2 : 2;
          assert.ok(Math.abs(edge - theirs) < tolerance, `side ${side}: ${edge} for ${theirs}`);
        });
        return words.map(({ text }) => text);
      })
      .join(' '),
  );
}

test('every word of two columns is highlighted where poppler finds it', withPoppler, async () => {
  const plain = `${first} ${second}`.replace(/[^\w ]/g, '');
  const lines = wrap(plain, 40);
  const rows = [...column(lines.slice(0, 6)), ...column(lines.slice(6), { x: 320 })];
  const words = plain.split(' ').filter(({ length }) => length > 3);
  const bytes = await pdf([rows.sort((a, b) => a.y - b.y)]);
  assert.deepEqual(await coveredWords(bytes, [...new Set(words)]), words);
});

const BROKEN = [
  'The survey of the marsh measured its fine sedi-',
  'ment layers and found that all the fine sediment',
];

test('a broken word is highlighted on both lines, or on both pages', withPoppler, async () => {
  const covered = (pages) => coveredWords(rawPdf(pages), ['fine sediment']);
  assert.deepEqual(await covered([showLines(BROKEN)]), ['fine sedi- ment', 'fine sediment']);
  assert.deepEqual(await covered(BROKEN.map((line) => show(line))), [
    'fine sedi-',
    'ment',
    'fine sediment',
  ]);
});

test('so it is on rotated, cropped and sideways pages', withPoppler, async () => {
  const pages = [
    ...[90, 180, 270].map((angle) => ({ content: showLines(BROKEN), entries: `/Rotate ${angle}` })),
    { content: showLines(BROKEN), entries: '/CropBox[40 300 500 760]/Rotate 90' },
    { content: `0 1 -1 0 792 0 cm ${showLines(BROKEN)}`, entries: '/Rotate 90' },
    { content: `0 1 -1 0 792 0 cm ${showLines(BROKEN)}` },
  ];
  for (const page of pages) {
    const covered = await coveredWords(rawPdf([page]), ['fine sediment']);
    assert.deepEqual(covered, ['fine sedi- ment', 'fine sediment'], page.entries);
  }
  const stretched = { content: `1.2 0 0 1.2 -50 -200 cm 80 Tz 4 Tw ${showLines(BROKEN)}` };
  assert.deepEqual(await coveredWords(rawPdf([stretched]), ['found that']), ['found that']);
});

test('the original is kept byte for byte, with its annotations, and reads the same', async () => {
  const note =
    '/Annots[<</Subtype/Highlight/Contents(mine)/Rect[1 1 9 9]/QuadPoints[1 9 9 9 1 1 9 1]>>]';
  const bytes = rawPdf([{ content: showLines(BROKEN), entries: note }]);
  const document = await readDocument(bytes, { layout: true });
  const phrase = { ...phraseIn(document, 'marsh'), text: 'marsh (沼)' };
  const marked = await highlightPdf(bytes, [phrase], { layout: document.layout });
  assert.deepEqual(Buffer.from(marked.subarray(0, bytes.length)), bytes);
  assert.deepEqual(
    (await highlightsIn(marked)).map(({ text }) => text),
    ['mine', 'marsh (沼)'],
  );
  assert.equal((await readDocument(marked)).text, document.text);
  assert.deepEqual(Buffer.from(await highlightPdf(bytes, [])), bytes);
});

test('a protected file stays protected', async () => {
  const password = 'sésame';
  const bytes = await pdf([column(['Tide tables'])], { userPassword: password, pdfVersion: '1.7' });
  const phrases = [{ text: 'tide', mentions: [{ start: 0, end: 4 }] }];
  await assert.rejects(highlightPdf(bytes, phrases), { code: 'password-required' });
  const marked = await highlightPdf(bytes, phrases, { password });
  await assert.rejects(readDocument(marked), { code: 'password-required' });
  assert.equal((await highlightsIn(marked, password))[0].text, 'tide');
});

test('mended letters keep their places', async () => {
  const font = 'Courier';
  const { text, layout } = await readDocument(
    await pdf([column(['A caf´e by the sea'], { font })]),
    { layout: true },
  );
  assert.equal(text, 'A café by the sea');
  const [{ x, width }] = boxesOf(layout, { start: 14, end: 17 });
  // A Courier character is 6 points wide, and 15 are drawn before the word.
  assert.deepEqual([x, width].map(Math.round), [72 + 15 * 6, 3 * 6]);
});

test('whatever is drawn, each character of the text has a place on its own page', async () => {
  const words = fc.constantFrom('tide', 'sedi-', '-', 'A', '12', 'caf´e', 'S A L T', 'marsh.', '•');
  const run = fc.record({
    text: fc.array(words, { minLength: 1, maxLength: 8 }).map((list) => list.join(' ')),
    x: fc.constantFrom(72, 72.3, 100, 320),
    y: fc.constantFrom(150, 162, 174, 186, 740),
    size: fc.constantFrom(6, 10, 10, 10, 30),
    angle: fc.constantFrom(0, 0, 0, -90),
  });
  const pages = fc.array(fc.array(run, { minLength: 1, maxLength: 12 }), {
    minLength: 1,
    maxLength: 3,
  });
  const isPlaced = async (drawn) => {
    const { text, layout, pages } = await readDocument(await pdf(drawn), { layout: true });
    for (const { index: start } of text.matchAll(/\S/g)) {
      const page = pages.findIndex(({ end }) => start < end) + 1;
      assert.equal(boxesOf(layout, { start, end: start + 1 })[0]?.page, page);
    }
  };
  await fc.assert(fc.asyncProperty(pages, isPlaced), { seed: 1, numRuns: 60 });
});

test('wrong arguments are refused', async () => {
  const bytes = rawPdf([show('Tide tables')]);
  const beyond = [{ text: 'tide', mentions: [{ start: 0, end: 400 }] }];
  await assert.rejects(highlightPdf(bytes, beyond), { code: 'invalid-input' });
  await assert.rejects(highlightPdf(bytes, ['tide']), { code: 'invalid-input' });
  await assert.rejects(highlightPdf(Buffer.from('Tide'), []), { code: 'unsupported-format' });
  const { layout } = await readDocument(rawPdf([show('Ebb'), show('Flood')]), { layout: true });
  await assert.rejects(highlightPdf(bytes, [], { layout }), { code: 'invalid-option' });
});
