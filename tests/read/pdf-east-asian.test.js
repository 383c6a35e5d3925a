import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { mendGlyphs } from '../../js/read/pdf/glyphs.js';
import { groupOfMap } from '../../js/read/pdf/map-groups.js';
import { readWellFormed, unmasked } from '../support/documents.js';
import { rawPdf, show, showLines } from '../support/raw-pdf.js';

const TEXTS = {
  Simplified:
    '盐沼是海岸线上重要的生态系统，它们能够削弱海浪的力量并且储存大量的碳。研究人员在三个河口测量了沉积物的厚度，发现盐沼每年都在缓慢升高。',
  Traditional:
    '鹽沼是海岸線上重要的生態系統，它們能夠削弱海浪的力量並且儲存大量的碳。研究人員在三個河口測量了沉積物的厚度，發現鹽沼每年都在緩慢升高。',
  Japanese:
    '塩性湿地は海岸にある大切な生態系であり、波の力を弱めて多くの炭素をたくわえる。研究チームは三つの河口で堆積物の厚さを測り、湿地が毎年高くなることを確かめた。',
};
const { Japanese } = TEXTS;

const cut = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'g'));
const read = (...pages) => readWellFormed(rawPdf(pages));

for (const [font, text] of Object.entries(TEXTS)) {
  test(`${font}: character maps load, and no space is put in at the end of a line or a page`, async () => {
    const lines = cut(text, 16);
    const pages = [lines.slice(0, 3), lines.slice(3)].map((part) => showLines(part, { font }));
    assert.equal((await read(...pages)).text, text);
  });
}

test('justified characters get no spaces, and an indent starts a paragraph', async () => {
  const paragraph = (y) =>
    show(Japanese.slice(0, 19), { font: 'Japanese', x: 84, y }) +
    showLines(cut(Japanese.slice(19), 20), { font: 'Japanese', y: y + 14 });
  const { text } = await read(`2 Tc ${paragraph(150)} ${paragraph(206)}`);
  assert.equal(text, `${Japanese}\n\n${Japanese}`);
});

test('vertical writing is read down each line, from a vertical font or from placed glyphs', async () => {
  const lines = cut(Japanese, 20);
  const byFont = lines.map((line, row) => show(line, { font: 'Vertical', x: 500 - 16 * row }));
  const byGlyph = lines.flatMap((line, row) =>
    [...line].map((glyph, at) =>
      show(glyph, { font: 'Japanese', x: 500 - 16 * row, y: 150 + 10 * at }),
    ),
  );
  for (const page of [byFont, byGlyph]) assert.equal((await read(page.join(''))).text, Japanese);
});

test('a reading printed above a word does not cut its sentence', async () => {
  const font = 'Japanese';
  const page = [
    show(Japanese.slice(0, 4), { font }),
    show('えんせいしっち', { font, y: 140, size: 5 }),
    show(Japanese.slice(4, 30), { font, x: 112 }),
    showLines(cut(Japanese.slice(30), 30), { font, y: 164 }),
  ];
  assert.equal(unmasked(await read(page.join(''))), Japanese);
});

test('a Korean line end is a space only between words', async () => {
  const lines = [
    '염습지는 해안을 지키는 생태계이며 많은 탄소',
    '를 저장한다. 연구진은 하구에서 조사한 염습',
    '지가 해마다 높아지는 것을 보았고 그 많은',
    '탄소가 어디에 쌓이는지 확인했다.',
  ];
  const { text } = await read(showLines(lines, { font: 'Korean' }));
  assert.equal(text, `${lines[0]}${lines[1]}${lines[2]} ${lines[3]}`);
});

test('radicals that stand for characters become those characters', () => {
  const line = { text: '⽇本の⻑い⼭︒', pieces: [{ text: '⽇本の⻑い⼭︒' }] };
  mendGlyphs([line]);
  assert.equal(line.text, '日本の長い山。');
});

test('a character map is in the same group as the map that it extends', () => {
  const folder = new URL('../../node_modules/pdfjs-dist/cmaps/', import.meta.url);
  const names = readdirSync(folder).flatMap((file) => /(.*)\.bcmap/.exec(file)?.[1] ?? []);
  const pairs = names.flatMap((name) => {
    const head = readFileSync(new URL(`${name}.bcmap`, folder), 'latin1').slice(0, 200);
    return names
      .filter((base) => head.includes(String.fromCharCode(base.length) + base))
      .map((base) => [name, base]);
  });
  assert.ok(pairs.length > 50);
  for (const [name, base] of pairs) assert.equal(groupOfMap(name), groupOfMap(base), name);
});
