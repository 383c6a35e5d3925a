// What typesetting does to words, and what stands among them without belonging to them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SECTIONS } from '../support/article.js';
import { readWellFormed, unmasked } from '../support/documents.js';
import { column, pdf, wrap } from '../support/pdf-files.js';
import { rawPdf, show, showLines } from '../support/raw-pdf.js';

const [first, second, third] = Object.values(SECTIONS).flat();
const prose = `${first} ${second}`;

const read = async (...pages) => unmasked(await readWellFormed(await pdf(pages)));
const readRaw = async (...pages) => unmasked(await readWellFormed(rawPdf(pages)));

test('line numbers cut no sentence, on whichever side and in whichever order they are drawn', async () => {
  const lines = column(wrap(`${prose} ${third}`, 45));
  for (const [x, step] of [
    [40, 1],
    [58, 1],
    [275, 1],
    [50, 5],
  ]) {
    const numberOf = ({ y }, row) => (row % step ? [] : { text: `${row + 10}`, x, y });
    const among = lines.flatMap((line, row) =>
      x < 72 ? [numberOf(line, row), line].flat() : [line, numberOf(line, row)].flat(),
    );
    assert.equal(await read(among), `${prose} ${third}`, `at ${x}`);
    assert.equal(await read([...lines.flatMap(numberOf), ...lines]), `${prose} ${third}`);
  }
});

test('the numbers of a list and the years of a table are no line numbers', async () => {
  const items = ['1 Wave damping', '2 Carbon storage', '3 Fish nurseries', '4 Clean water'];
  const years = column(['2019', '2020', '2021'], { y: 300 }).flatMap((year) => [
    year,
    { text: 'wet', x: 200, y: year.y },
  ]);
  const document = await readWellFormed(await pdf([[...column(items), ...years]]));
  assert.deepEqual(document.skip, []);
});

test('a drop cap joins its word, unless it is a word', async () => {
  const opening = (cap, start) => {
    const lines = column(wrap(`${start} ${prose}`, 70));
    for (const line of lines.slice(0, 3)) line.x = 105;
    return [{ text: cap, y: 174, size: 42 }, ...lines];
  };
  const [cap, ...lines] = opening('A', 'lthough it rained,');
  assert.equal(await read([cap, ...lines]), `Although it rained, ${prose}`);
  assert.equal(await read([...lines, cap]), `Although it rained, ${prose}`);
  assert.equal(await read(opening('A', 'salt pan dried.')), `A salt pan dried. ${prose}`);
  assert.equal(await read(opening('A', 'Apple trees grow.')), `A Apple trees grow. ${prose}`);
});

test('what is drawn twice is read once, and double letters stay', async () => {
  const text = 'All little bookkeepers will fill in 1100 bills';
  const letters = [...text].map((text, index) => ({
    text,
    x: 72 + 6 * index,
    y: 150,
    font: 'Courier',
  }));
  const shifted = (run) => ({ ...run, x: (run.x ?? 72) + 0.4, y: run.y + 0.3 });
  assert.equal(await read(letters.flatMap((run) => [run, shifted(run)])), text);
  const lines = column([text, ...wrap(first, 60)], { font: 'Helvetica' });
  assert.equal(await read([...lines, ...lines.map(shifted)]), `${text} ${first}`);
});

test('letter-spaced words are words', async () => {
  for (const characterSpacing of [1.2, 3, 7]) {
    const lines = column(['SALT MARSH', '', ...wrap(first, 30)], { characterSpacing });
    assert.equal(await read(lines), `SALT MARSH ${first}`, `spaced by ${characterSpacing}`);
  }
  assert.equal(await read(column(['W O R K   H I S T O R Y'])), 'WORK HISTORY');
  const stressed =
    'BT /Latin 10 Tf 72 600 Td (It is the ) Tj 2 Tc (tide) Tj 0 Tc ( that counts here.) Tj ET';
  assert.equal(await readRaw(stressed), 'It is the tide that counts here.');
});

test('short words, labels and figures stay apart', async () => {
  for (const text of ['il y a', 'A B C D E', '1 4 2 8 5 7', 'a + b = c', 'Am I a fool'])
    assert.equal(await read(column([text])), text);
});

test('a tagged header or watermark is masked, and cuts no sentence', async () => {
  const lines = wrap(first, 60);
  const artifact = (properties, content) => `/Artifact ${properties} ${content} EMC\n`;
  const page = [
    showLines(lines.slice(0, 1)),
    artifact(
      '<</Type/Pagination/Subtype/Watermark>> BDC',
      show('Draft copy', { y: 400, size: 20 }),
    ),
    artifact('/Header BDC', show('Coastal Trust', { y: 120 })),
    artifact('BMC', show('Annual report', { y: 760 })),
    showLines(lines.slice(1), { y: 164 }),
  ];
  assert.equal(await readRaw(page.join('')), first);
});

test('prose that is carelessly tagged as an artifact is kept', async () => {
  const text = `${prose} ${third}`;
  assert.equal(await readRaw(`/Artifact /Header BDC ${showLines(wrap(text, 80))} EMC`), text);
  const box = `/Artifact BMC ${show('Tides matter.', { y: 400 })} EMC`;
  assert.equal(await readRaw(showLines(wrap(first, 80)) + box), `${first} Tides matter.`);
});
