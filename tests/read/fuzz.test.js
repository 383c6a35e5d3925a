// Whatever the input, the result is a well-formed document or an error that blames the file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { articleFiles } from '../support/article.js';
import { assertWellFormed, readDocument } from '../support/documents.js';
import { pdf } from '../support/pdf-files.js';
import { docx, odt } from '../support/zipped-files.js';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const FAULTS_OF_FILES = [
  'empty-file',
  'damaged-file',
  'unknown-encoding',
  'unsupported-format',
  'no-text-layer',
  'too-large',
];

function survives(name, sources, runs) {
  const property = fc.asyncProperty(sources, async (source) => {
    const outcome = await readDocument(await source, { name }).catch((error) => error);
    if (outcome instanceof Error) return assert.ok(FAULTS_OF_FILES.includes(outcome.code), outcome);
    assertWellFormed(outcome);
    if (['markdown', 'text'].includes(outcome.format)) return;
    for (const { start, end } of [...outcome.headings, ...outcome.paragraphs]) {
      assert.match(outcome.text.slice(start, end), /^\S(?:.*\S)?$/);
    }
  });
  return fc.assert(property, { seed: SEED, numRuns: runs * SCALE });
}

const WORDS = [
  'word',
  'Two words, more.',
  ' ',
  '\n',
  '\n\n',
  '\r\n',
  '\t',
  '😀',
  '\uD800',
  '\0',
  '\u00AD',
  '\uFEFF',
];
const soupOf = (marks) =>
  fc
    .array(fc.constantFrom(...WORDS, ...marks), { maxLength: 40, size: 'max' })
    .map((parts) => parts.join(''));

test('Markdown of random marks', () => {
  const marks =
    '# |## | #|---\n|+++\n|title: |title = "|"|===|```|`|> |- |1. |[|](|)|]: |![|*|_|~~|<b>|<pre>|</pre>|<!--|&amp;|$|{{|}}|    |\\|: '.split(
      '|',
    );
  const body = soupOf([...marks, '|', '|-|-|\n']);
  const withFrontMatter = fc
    .tuple(body, body)
    .map(([title, rest]) => `---\ntitle: ${title}\n---\n${rest}`);
  return survives('a.md', fc.oneof(body, withFrontMatter), 3000);
});

test('HTML of random tags', () => {
  const names =
    'html head body title h1 h2 p div pre code br a table td li svg script nav article x:y font img'.split(
      ' ',
    );
  const tags = names.flatMap((name) => [`<${name}>`, `</${name}>`]);
  const marks = [
    '<a href="/x">',
    '<p class="',
    '<',
    '>',
    '<!--',
    '<![CDATA[',
    '&#0;',
    '<i/>',
    'Long prose, again. '.repeat(9),
  ];
  return survives('a.html', soupOf([...tags, ...marks]), 2000);
});

/** Well-formed XML of `elements`, nested in any order. */
const treeOf = (elements) =>
  fc.letrec((tie) => ({
    content: fc
      .array(fc.oneof({ maxDepth: 6 }, fc.constantFrom('word', ' ', '\n'), tie('element')), {
        maxLength: 4,
      })
      .map((parts) => parts.join('')),
    element: fc
      .tuple(fc.constantFrom(...elements), tie('content'))
      .map(([tag, content]) => `<${tag}>${content}</${tag.split(' ')[0]}>`),
  })).content;

test('DOCX and ODT of random elements', async () => {
  const word = [
    'p',
    'p',
    'r',
    't',
    't',
    'del',
    'br',
    'pStyle val="Title"',
    'outlineLvl val="8"',
    'rStyle val="code"',
    'vanish',
  ];
  await survives(
    'a.docx',
    treeOf(word).map((body) => docx(`<p><t>a</t>${body}</p>`)),
    500,
  );
  const writer = [
    'p',
    'h outline-level="-1"',
    'h outline-level="99"',
    'p style-name="Title"',
    'note',
    'frame',
    'span',
    's',
    'style',
  ];
  await survives(
    'a.odt',
    treeOf(writer).map((body) => odt(body)),
    500,
  );
});

test('PDFs of random lines', () => {
  const line = fc.record({
    text: fc.constantFrom(
      'Abstract',
      '12',
      '-',
      'x',
      'the line of prose that is bro-',
      'ken here, and it ends like this.',
      '\u00AD',
    ),
    x: fc.constantFrom(0, 72, 80, 320),
    y: fc.nat(65).map((row) => row * 12),
    size: fc.constantFrom(0.01, 7, 10, 10, 10, 18),
    angle: fc.constantFrom(0, 0, 0, 45, 90),
  });
  const pages = fc.array(fc.array(line, { maxLength: 25, size: 'max' }), {
    minLength: 1,
    maxLength: 4,
  });
  return survives('a.pdf', pages.map(pdf), 100);
});

for (const [name, bytes] of Object.entries(await articleFiles())) {
  test(`${name} with bytes changed or cut off`, () => {
    const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 8 });
    const ends = fc.option(fc.nat(bytes.length), { freq: 2, nil: undefined });
    const damaged = fc.tuple(changes, ends).map(([pairs, end]) => {
      const copy = Uint8Array.from(bytes);
      for (const [at, byte] of pairs) copy[at] = byte;
      return copy.subarray(0, end);
    });
    return survives(name, damaged, 150);
  });
}
