// Each text has two million characters. Work that grew with the square of that would never end.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

const LENGTH = 2_000_000;
const word = (number) =>
  (number + 700)
    .toString(26)
    .replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));

/** Each gives the nth piece of its text. */
const ODD = {
  'one endless word': () => 'a',
  'one endless compound': () => 'ab-',
  'one word broken over every line': () => 'abc-\n',
  'one word repeated': () => 'soil ',
  'distinct words': (nth) => `${word(nth)} `,
  'thousands of acronyms': (nth) =>
    `the ${word(nth)} ${word(nth * 3)} (${(word(nth)[0] + word(nth * 3)[0]).toUpperCase()}) is `,
  'open brackets': () => 'Ab (AB ',
  'blank lines': () => '\r',
  'reference headings': () => 'References\n',
  'keyword lines': (nth) => `Keywords: ${word(nth)}, soil\n`,
  'copyright signs': () => '© ',
};

/** Extracts in a process of its own, and gives the number of phrases. */
function countPhrases(piece, model, flags, timeout) {
  let input = '';
  for (let nth = 0; input.length < LENGTH; nth++) input += piece(nth);
  const script = `import { text } from 'node:stream/consumers';
    import { createExtractor } from '${new URL('../../dist/index.js', import.meta.url)}';
    const { extract } = await createExtractor({ model: '${model}' });
    console.log(extract(await text(process.stdin), { language: 'en' }).length);`;
  const words = [...flags, '--input-type=module', '-e', script];
  return Number(execFileSync(process.execPath, words, { input, timeout }));
}

for (const [name, piece] of Object.entries(ODD)) {
  test(`${name}: within 150 MB of WebAssembly memory`, () => {
    assert.ok(countPhrases(piece, 'default', ['--wasm-max-mem-pages=2288'], 120_000) <= 10);
  });
}

test('sztergak, which compares phrases with acronyms, takes a text full of both', () => {
  const piece = (nth) => `the A${word(nth).toUpperCase()} and a${word(nth * 7)} ${word(nth)} is `;
  assert.ok(countPhrases(piece, 'sztergak', [], 60_000) <= 10);
});
