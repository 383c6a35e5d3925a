import assert from 'node:assert/strict';
import { test } from 'node:test';
import { workspace } from '../support/command-line.js';
import { COUNTS, OPENING_WORDS, REVIEWS, REVIEWS_CSV } from '../support/reviews.js';
import { EXPORTS } from '../support/tables.js';

const THEMES = ['themes', '--ignore', OPENING_WORDS.join()];
const countsOf = ({ themes }) => themes.map(({ text, count }) => [text, count]);

test('the table, JSON and CSV show the same counts', (t) => {
  const { run } = workspace(t, { 'a.csv': REVIEWS_CSV });
  const output = (...flags) => run([...THEMES, 'a.csv', '--by', 'stars', ...flags]);

  const { stdout, stderr, status } = output('--mentions', '1');
  assert.match(
    stdout,
    /^44 documents\n.*\n {2}sound quality +16 +36.4% {2}█{24}\n +r0: the \[sound quality\] is rich.\n/,
  );
  assert.match(stdout, /stars = 1: 19 documents\n.*others\n {2}cannot log in +9 +47.4% +0.0%/);
  assert.match(stderr, /The text is the column "opinion"[^]*not counted: 1\./);
  assert.equal(status, 0);

  const json = JSON.parse(output('--json').stdout);
  assert.deepEqual([json.documents, countsOf(json)], [44, COUNTS]);
  assert.deepEqual(
    json.groups.map(({ name, documents }) => [name, documents]),
    [
      ['1', 19],
      ['5', 25],
    ],
  );
  assert.deepEqual(json.themes[0].mentions[0], {
    ...{ file: 'a.csv', line: 2, id: 'r0', start: 4, end: 17 },
    context: 'the sound quality is rich.',
  });

  assert.match(output('--unique').stdout, /cannot log in +6 /);

  const rows = output('--csv').stdout.split('\n');
  assert.equal(rows[1], ',sound quality,16,36.4,,,,');
  assert.match(rows[5], /^1,cannot log in,9,47.4,,0,0.0,\d+\.\d$/);
});

test('JSON Lines, a list of answers and a folder give the same themes', (t) => {
  const { run } = workspace(t, {
    'a.jsonl': REVIEWS.map((review) => JSON.stringify(review)).join('\n'),
    'list.txt': REVIEWS.map(({ text }) => text).join('\n'),
    'in/index.csv': 'file,size\nr0.md,30',
    ...Object.fromEntries(REVIEWS.map(({ id, stars, text }) => [`in/${stars}/${id}.md`, text])),
  });
  const themesOf = (...args) => JSON.parse(run([...THEMES, '--json', ...args]).stdout);
  for (const path of ['a.jsonl', 'list.txt']) assert.deepEqual(countsOf(themesOf(path)), COUNTS);
  const folder = themesOf('in', '--by', 'folder');
  assert.deepEqual(countsOf(folder), COUNTS);
  assert.deepEqual(
    folder.groups.map(({ name }) => name),
    ['1', '5'],
  );
});

test('a folder of exports is one collection, and a file that fails does not stop it', (t) => {
  const files = { 'in/a.ris': EXPORTS.ris, 'in/b.bib': EXPORTS.bibtex, 'in/c.xlsx': 'PK\x03\x04' };
  const { stdout, stderr, status } = workspace(t, files).run([
    'themes',
    'in',
    '--by',
    'year',
    '--json',
  ]);
  const { documents, groups } = JSON.parse(stdout);
  assert.deepEqual([documents, groups.map(({ name }) => name), status], [4, ['2021', '2023'], 1]);
  assert.match(stderr, /c.xlsx" is damaged/);
  assert.doesNotMatch(stdout, /"text":"[^"]*Authors/);
});

test('an unknown column is a wrong command, and text stays text', (t) => {
  const hostile =
    'group,text\n=1+1,tide mill\u202e\n=1+1,a tide mill\n=1+1,the tide mill\nb,rain\nb,snow';
  const { run } = workspace(t, { 'a.csv': hostile });
  const { stderr, status } = run(['themes', 'a.csv', '--by', 'age']);
  assert.deepEqual([/Its columns are "group", "text"/.test(stderr), status], [true, 2]);
  const shown = (...flags) =>
    run(['themes', 'a.csv', '--by', 'group', '--mentions', 'all', ...flags]).stdout;
  assert.ok(![shown(), shown('--csv'), shown('--json')].join().includes('\u202e'));
  assert.match(shown('--csv'), /^'=1\+1,tide mill,3/m);
});
