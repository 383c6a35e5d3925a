import assert from 'node:assert/strict';
import { test } from 'node:test';
import { jsonLines, phrasesOf, workspace } from '../support/command-line.js';
import { EXPORTS } from '../support/tables.js';

const ANSWERS = `id;stars;comment;advice
a7;2;The battery life is short, so the battery life annoys me.;sell a spare battery with it
b9;5;;make the case of a lighter metal
`;

test("each row's phrases stand beside its id, and the column is named", (t) => {
  const { run } = workspace(t, { 'answers.csv': ANSWERS });
  const { stdout, stderr, status } = run(['answers.csv', '--csv', '--text-field', 'Comment']);
  assert.match(stdout, /^answers.csv,2,a7,1,battery life,/m);
  assert.doesNotMatch(stdout, /b9/);
  assert.match(stderr, /2 rows. The text is the column "comment"/);
  assert.equal(status, 0);
});

test('an unclear column fails with the columns and the flag', (t) => {
  const { stdout, stderr, status } = workspace(t, { 'a.csv': ANSWERS }).run(['a.csv']);
  assert.match(stderr, /"id", "stars", "comment", "advice". Name one with --text-field/);
  assert.deepEqual([stdout, status], ['', 1]);
});

test('an export is told by its content, in a folder and on standard input', (t) => {
  const { run } = workspace(t, { 'in/savedrecs.txt': EXPORTS['web-of-science'] });
  for (const { stdout } of [run(['--json', 'in']), run(['--json'], EXPORTS.ris)]) {
    const [mills, pumps] = jsonLines(stdout).map(phrasesOf);
    assert.match(mills.join(), /tide mill/);
    assert.match(pumps.join(), /heat pump/);
  }
});

test('--text-field is not passed over for a file that has no such column', (t) => {
  const { run } = workspace(t, { 'a.txt': 'Crop rotation feeds the soil.' });
  const { stderr, status } = run(['a.txt', '--text-field', 'body']);
  assert.match(stderr, /has no column "body"/);
  assert.equal(status, 1);
});
