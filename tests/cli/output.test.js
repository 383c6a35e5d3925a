import assert from 'node:assert/strict';
import { test } from 'node:test';
import { extract } from '../../dist/index.js';
import { PLAIN_TEXT } from '../support/article.js';
import { jsonLines, phrasesOf, workspace } from '../support/command-line.js';

const FILES = { 'a.txt': PLAIN_TEXT };

test("the table, JSON and CSV all show the library's result", async (t) => {
  const { run } = workspace(t, FILES);
  const keyphrases = await extract(PLAIN_TEXT, { top: 3 });
  const output = (...flags) => run(['-n', '3', ...flags, 'a.txt']).stdout;
  assert.deepEqual(jsonLines(output('--json')), [{ file: 'a.txt', keyphrases }]);
  assert.deepEqual(output('--csv').trimEnd().split('\n'), [
    'file,line,id,rank,phrase,score,mentions,pages',
    ...keyphrases.map(
      ({ text, score, mentions }, index) =>
        `a.txt,,,${index + 1},${text},${score.toFixed(4)},${mentions.length},`,
    ),
  ]);
  assert.deepEqual(
    output()
      .trimEnd()
      .split('\n')
      .map((row) => row.trim().split(/ {2,}/)),
    [
      ['a.txt'],
      ['score', 'phrase', 'mentions'],
      ...keyphrases.map(({ text, score, mentions }) => [
        score.toFixed(2),
        text,
        `${mentions.length}`,
      ]),
    ],
  );
});

test('flags reach the extractor as its options', async (t) => {
  const { run } = workspace(t, {
    ...FILES,
    'terms.txt': 'sea wall\r\n\r\nwading birds\r\nvolcano\r\n',
  });
  const resultOf = (flags) => jsonLines(run(['--json', 'a.txt', ...flags.split('|')]).stdout)[0];
  const flags =
    '--style|tags|--language|en|--min-score|0.01|--max-words|2|--ignore|salt marsh, tide|--ignore|mud|--stop-words|sea|--boost|birds|--explain';
  const options = {
    style: 'tags',
    language: 'en',
    minScore: 0.01,
    maxWords: 2,
    ignore: ['salt marsh', 'tide', 'mud'],
    stopWords: ['sea'],
    boost: ['birds'],
    explain: true,
  };
  assert.equal(
    JSON.stringify(resultOf(flags).keyphrases),
    JSON.stringify(await extract(PLAIN_TEXT, options)),
  );
  assert.deepEqual(phrasesOf(resultOf('--vocabulary|terms.txt')).sort(), [
    'sea wall',
    'wading birds',
  ]);
});

test('a wrong command does nothing, says what is wrong, and exits with 2', (t) => {
  const { run } = workspace(t, FILES);
  const messages = {
    '--top many': /--top must be a whole number.*"many"/,
    '--min-score 7': /--min-score must be a number from 0 to 1/,
    '--tpo 3': /Unknown option '--tpo'/,
    '--json --csv': /one of --json and --csv/,
    '--jobs 0': /--jobs/,
    '--vocabulary gone.txt': /gone.txt/,
    '--model a.txt': /model/,
  };
  for (const [flags, message] of Object.entries(messages)) {
    const { status, stdout, stderr } = run([...flags.split(' '), 'a.txt']);
    assert.deepEqual([status, stdout], [2, ''], flags);
    assert.match(stderr, message);
  }
});

test('help fits a terminal, and the version is given', (t) => {
  const { run } = workspace(t);
  const { stdout, status } = run(['--help']);
  assert.equal(status, 0);
  assert.match(stdout, /^Usage: keylight.*--top N.*Exit code/s);
  assert.deepEqual(
    stdout.split('\n').filter((line) => line.length > 80),
    [],
  );
  assert.match(run(['--version']).stdout, /^\d+\.\d+\.\d+\n$/);
});

test('names stay text in a terminal and in a spreadsheet', (t) => {
  const name = '=SUM(1,2)\x1b[31m\x9b.txt';
  const { run } = workspace(t, { [name]: PLAIN_TEXT });
  for (const flags of [[], ['--json'], ['--csv']]) {
    const { stdout, stderr } = run([...flags, name, `${name}.gone`]);
    assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u);
  }
  assert.match(run(['--csv', name]).stdout, /\n"'=SUM\(1,2\)/);
  assert.equal(jsonLines(run(['--json', name]).stdout)[0].file, name);
});
