import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { workspace } from '../support/command-line.js';
import { JSON_LINES, RECORDS, UNSEEN } from '../support/labelled.js';

test('train saves a model that extraction and evaluate then use', (t) => {
  const posts = RECORDS.map(({ text, keyphrases }, at) => [
    `posts/${at}.md`,
    `---\ntags: [${keyphrases}]\n---\n${text}`,
  ]);
  const files = { ...Object.fromEntries(posts), 'posts/\x1b.md': 'Hi.', 'a.jsonl': JSON_LINES };
  const { run } = workspace(t, files);
  const { stdout, stderr, status } = run(['train', 'posts', '--out', 'mine', '--top', '1']);
  assert.equal(status, 0);
  assert.match(stdout, /^Trained on 72 documents, and saved mine.\n[^]*before .*\n +after .*\d\n$/);
  assert.match(stderr, /^keylight: Skipped: "posts\/\\u001b.md" has neither[^\n]*\n$/);
  assert.equal(
    JSON.parse(run(['--json', '--model', 'mine'], UNSEEN).stdout).keyphrases[0].text,
    'bottle',
  );
  const f1 = (...flags) =>
    JSON.parse(run(['evaluate', 'a.jsonl', '--json', '-n', '1', ...flags]).stdout).f1;
  assert.ok(f1('--model', 'mine') > f1() + 30);
});

test('no file is replaced unasked, or written after a failure', (t) => {
  const files = { 'a.jsonl': JSON_LINES, 'bad.jsonl': `${JSON_LINES}{`, 'old.klm': 'mine' };
  const { run, cwd } = workspace(t, files);
  for (const [args, message] of Object.entries({
    'a.jsonl --out old.klm': /"old.klm" exists.*--force/,
    'a.jsonl --out nowhere/new.klm': /cannot be written/,
    'a.jsonl': /--out FILE/,
    '--out new.klm': /Name a file or folder/,
    'a.jsonl --out new.klm --learner svm': /--learner must be adapt, c45/,
    'a.jsonl missing --out new.klm': /"missing" cannot be read/,
    'a.jsonl bad.jsonl --out new.klm': /"bad.jsonl", line 73: It is not JSON/,
  })) {
    const { status, stderr } = run(['train', ...args.split(' ')]);
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
  assert.ok(!existsSync(join(cwd, 'new.klm')));
  assert.equal(readFileSync(join(cwd, 'old.klm'), 'utf8'), 'mine');
  assert.equal(run(['train', 'a.jsonl', '-o', 'old.klm', '--force', '--learner', 'kea']).status, 0);
  assert.match(readFileSync(join(cwd, 'old.klm'), 'latin1'), /^KEYLIGHT/);
});

test('--model takes a name, and --explain shows the path through the tree', (t) => {
  const { run } = workspace(t);
  assert.match(run(['--model', 'c45', '--explain'], UNSEEN).stdout, /\w+ [>≤] [\d.]+ → \w+ [>≤]/);
  assert.match(run(['--model', 'c46'], UNSEEN).stderr, /--model must be default, c45/);
});
