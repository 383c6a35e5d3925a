import assert from 'node:assert/strict';
import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SECTIONS } from '../support/article.js';
import { jsonLines, workspace } from '../support/command-line.js';
import { highlightsIn } from '../support/highlights.js';
import { wrap } from '../support/pdf-files.js';
import { PICTURE, rawPdf, showLines } from '../support/raw-pdf.js';

const prose = showLines(wrap(Object.values(SECTIONS).flat().join(' '), 80));
const paper = rawPdf([prose]);

test('unread pages are named', (t) => {
  const { run } = workspace(t, { 'a.pdf': rawPdf([PICTURE, PICTURE, prose]) });
  const { stdout, stderr, status } = run(['a.pdf', '--json']);
  assert.match(stderr, /Pages 1–2 of "a.pdf" could not be read/);
  assert.deepEqual([jsonLines(stdout)[0].unreadPages, status], [[1, 2], 0]);
});

test('--highlight marks each mention that it prints, and may replace its own earlier copy', async (t) => {
  const { run, cwd } = workspace(t, { 'a.pdf': paper });
  assert.equal(run(['a.pdf', '--highlight', 'marked.pdf']).status, 0);
  const { stdout, status } = run(['--highlight', 'marked.pdf', '--top', '2', '--json'], paper);
  assert.equal(status, 0);
  const printed = jsonLines(stdout)[0].keyphrases.flatMap(({ text, mentions }) =>
    mentions.map(() => text),
  );
  const highlights = await highlightsIn(readFileSync(join(cwd, 'marked.pdf')));
  assert.deepEqual(highlights.map(({ text }) => text).sort(), printed.sort());
});

test('--highlight overwrites neither its input, by any name, nor another file', (t) => {
  const other = rawPdf([prose, prose]);
  const { run, cwd } = workspace(t, { 'a.pdf': paper, 'b.pdf': other });
  symlinkSync('a.pdf', join(cwd, 'soft.pdf'));
  linkSync(join(cwd, 'a.pdf'), join(cwd, 'hard.pdf'));
  for (const target of ['./a.pdf', 'soft.pdf', 'hard.pdf'])
    assert.match(run(['a.pdf', '--highlight', target]).stderr, /never overwrites its input/);
  const { stderr, status } = run(['--highlight', 'b.pdf', 'a.pdf']);
  assert.match(stderr, /"b.pdf" was not written: it holds something else/);
  assert.equal(status, 1);
  assert.deepEqual(
    ['a.pdf', 'b.pdf'].map((name) => readFileSync(join(cwd, name))),
    [paper, other],
  );
});

test('--highlight takes one PDF', (t) => {
  const { run, cwd } = workspace(t, { 'a.pdf': paper, 'a.txt': 'Salt marshes calm the waves.' });
  const highlight = (...inputs) => run([...inputs, '--highlight', 'marked.pdf']);
  assert.equal(highlight('a.pdf', 'a.txt').status, 2);
  assert.equal(highlight('.').status, 2);
  assert.match(highlight('a.txt').stderr, /"a.txt" is not a PDF/);
  assert.match(run(['--highlight', 'marked.pdf'], '{"text": "Tides."}').stderr, /takes a PDF/);
  assert.ok(!existsSync(join(cwd, 'marked.pdf')));
});
