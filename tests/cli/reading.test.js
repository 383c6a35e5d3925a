import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { extract } from '../../dist/index.js';
import { readDocument } from '../../dist/read.js';
import { jsonLines, phrasesOf, workspace } from '../support/command-line.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/reading/${name}`, import.meta.url));

test('model-written files for each reported fault, through the package and the command line', async (t) => {
  const cases = jsonLines(String(fixture('cases.jsonl'))).map(
    ({ id, file = 'a.txt', text, ...rest }) => ({
      ...rest,
      name: `${id}/${file}`,
      bytes: text ? Buffer.from(text) : fixture(file),
    }),
  );
  const files = Object.fromEntries(cases.map(({ name, bytes }) => [name, bytes]));
  const { stdout, stderr } = workspace(t, files).run(['--json', ...Object.keys(files)]);
  assert.match(stderr, /epub-missing-page.epub" was read without "O\/cover.xhtml"/);
  for (const { why, name, bytes, include, exclude, or_error } of cases) {
    await t.test(why, async () => {
      const printed = jsonLines(stdout).find(({ file }) => file === name);
      if (or_error && !printed) {
        assert.match(stderr, new RegExp(`${name}.*--encoding`));
        return assert.rejects(readDocument(bytes, { name }), { code: 'unknown-encoding' });
      }
      const found = phrasesOf({ keyphrases: await extract(await readDocument(bytes, { name })) });
      assert.deepEqual(phrasesOf(printed), found);
      for (const phrase of include)
        assert.ok(found.includes(phrase.toLowerCase()), `found ${found}`);
      for (const phrase of exclude) assert.ok(!found.includes(phrase.toLowerCase()), phrase);
    });
  }
});

test('--encoding applies to text files, tables and JSON Lines, and a wrong name is a wrong command', (t) => {
  const latin = (text) => Buffer.from(text, 'latin1');
  const files = {
    'a.txt': latin('Il caffè.'),
    'a.csv': latin('id,text\n1,Il caffè.'),
    'a.jsonl': latin('"Il caffè."'),
  };
  const { run } = workspace(t, files);
  const { stdout } = run([
    '--json',
    '--language=it',
    '--encoding=windows-1252',
    ...Object.keys(files),
  ]);
  assert.deepEqual(jsonLines(stdout).map(phrasesOf), [['caffè'], ['caffè'], ['caffè']]);
  assert.equal(run(['--encoding=ansi', 'a.txt']).status, 2);
});

test("a subtitle's mention is placed at its time", (t) => {
  const cue = (time, text) => `1\n${time},250 --> ${time},900\n${text}\n\n`;
  const { run } = workspace(t, {
    'a.srt':
      cue('00:00:07', 'We saw a tide') +
      cue('00:00:08', 'mill.') +
      cue('01:02:03', 'The tide mill is old.'),
  });
  const [{ keyphrases }] = jsonLines(run(['--json', 'a.srt']).stdout);
  assert.deepEqual(
    keyphrases[0].mentions.map(({ time }) => time),
    [7.25, 3723.25],
  );
  assert.match(run(['a.srt']).stdout, /tide mill +2 at 0:07, 1:02:03/);
});

test('a vocabulary in a table has labels and synonyms, however it was saved', (t) => {
  const tables = {
    'plain.csv': 'heat pump,ASHP\ninsulation,"lagging, loft wool"\n',
    'headed.csv':
      '\uFEFFMy terms\r\n\r\nID;Label;Synonyms;Note\r\n1;heat pump;ASHP;house\r\n2;insulation;lagging|loft wool;\r\n',
    'sparse.csv': 'roof\nwall\nheat pump,ASHP\nfloor\ndoor\ninsulation,lagging,loft wool\n',
    'tabs.txt': 'heat pump\tASHP\ninsulation\tlagging\tloft wool\n',
  };
  const { run } = workspace(t, tables);
  for (const name of Object.keys(tables)) {
    const { stdout } = run(
      ['--json', '--vocabulary', name],
      'The ASHP warms a house that has loft wool.',
    );
    assert.deepEqual(phrasesOf(JSON.parse(stdout)).sort(), ['heat pump', 'insulation'], name);
  }
});
