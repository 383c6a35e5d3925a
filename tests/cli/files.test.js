import assert from 'node:assert/strict';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { articleFiles, PLAIN_TEXT } from '../support/article.js';
import { jsonLines, phrasesOf, workspace } from '../support/command-line.js';
import { column, pdf, wrap } from '../support/pdf-files.js';

const articles = await articleFiles();
const filesOf = ({ stdout }) => jsonLines(stdout).map(({ file }) => file);

test('one text saved in each format gives the same top phrases', (t) => {
  const { stdout, stderr, status } = workspace(t, articles).run(['--json', '--top', '5', '.']);
  assert.deepEqual([status, stderr], [0, '']);
  const results = jsonLines(stdout);
  assert.equal(results.length, Object.keys(articles).length);
  assert.ok(phrasesOf(results[0]).includes('coastal flooding'));
  for (const result of results) {
    assert.deepEqual(phrasesOf(result).sort(), phrasesOf(results[0]).sort(), result.file);
  }
});

test('a folder is searched in order, without hidden files, packages or circles', (t) => {
  const paths = ['d/b.MD', 'd/a/z.txt', 'd/c.png', 'd/.draft.md', 'd/node_modules/x.md', 'notes'];
  const { cwd, run } = workspace(t, Object.fromEntries(paths.map((path) => [path, PLAIN_TEXT])));
  symlinkSync(join(cwd, 'd'), join(cwd, 'd/a/up'));
  const result = run(['--json', 'notes', 'd', '-'], PLAIN_TEXT);
  assert.deepEqual(filesOf(result), ['notes', 'd/a/z.txt', 'd/b.MD', '-']);
  assert.match(result.stderr, /Passed over 1 file/);
  assert.equal(result.status, 0);
});

test('each bad file is reported, and the rest still run', (t) => {
  const { cwd, run } = workspace(t, {
    'a.txt': PLAIN_TEXT,
    'cut.pdf': '%PDF-1.4',
    'big.txt': '',
    'art/a.png': '',
  });
  truncateSync(join(cwd, 'big.txt'), 3e9);
  const result = run(['--json', 'cut.pdf', 'gone.md', 'big.txt', 'art', 'a.txt']);
  assert.deepEqual([result.status, filesOf(result)], [1, ['a.txt']]);
  assert.match(
    result.stderr,
    /"cut.pdf" is damaged.*\n.*"gone.md".*no such file.*\n.*"big.txt".*200 MB.*\n.*"art" holds no file/,
  );
});

test('standard input is read as its format', (t) => {
  const { run } = workspace(t, articles);
  for (const name of ['article.pdf', 'article.md', 'article.html']) {
    const [piped, named] = [run(['--json'], articles[name]), run(['--json', name])];
    assert.deepEqual(jsonLines(piped.stdout)[0].keyphrases, jsonLines(named.stdout)[0].keyphrases);
  }
  assert.match(run([]).stderr, /"standard input" is empty/);
});

test('a protected PDF takes --password, and its mentions have pages', async (t) => {
  const pages = [column(['Nothing to see.']), column(wrap(PLAIN_TEXT.replace(/\s+/g, ' '), 90))];
  const { run } = workspace(t, { 'a.pdf': await pdf(pages, { userPassword: 'tide' }) });
  assert.match(run(['a.pdf']).stderr, /"a.pdf".*--password/);
  const [{ keyphrases }] = jsonLines(run(['a.pdf', '--json', '--password', 'tide']).stdout);
  assert.deepEqual(new Set(keyphrases[0].mentions.map(({ page }) => page)), new Set([2]));
});

test('a job big enough for threads keeps its order and its results', (t) => {
  const contents = Object.values(articles);
  const names = Array.from({ length: 300 }, (_, index) => `${1000 + index}`);
  const { run } = workspace(
    t,
    Object.fromEntries(names.map((name, index) => [name, contents[index % 7]])),
  );
  const result = run(['--json', '--jobs', '3', ...names]);
  assert.deepEqual([result.status, filesOf(result)], [0, names]);
  const results = jsonLines(result.stdout);
  results.forEach(({ keyphrases }, index) =>
    assert.deepEqual(keyphrases, results[index % 7].keyphrases),
  );
});
