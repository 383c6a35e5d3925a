import assert from 'node:assert/strict';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { workspace } from '../support/command-line.js';
import { POSTS } from '../collection/posts.js';

const WRITE = ['site', '.', '--write'];

test('a second run changes no file', (t) => {
  const { cwd, run } = workspace(t, {
    'a.md': `---\ntitle: Pumps\ntags:\n  - Heat Pumps\n---\n${POSTS.pumps}\n`,
    'b.md': `+++\ntitle = "Winter"\n+++\n${POSTS.winter}\n`,
    'c.md': `# Bread\n\n${POSTS.bread}\n`,
    'd.md': `---\ntags: baking, rye\n---\n${POSTS.rye}\n`,
  });
  const read = (name) => fs.readFileSync(join(cwd, name), 'utf8');
  const state = () =>
    fs.readdirSync(cwd).map((name) => [name, read(name), fs.statSync(join(cwd, name)).ino]);
  assert.match(run(WRITE).stderr, /Added tags to [2-4] files/);
  assert.match(read('b.md'), /^tags = \[.*"Heat Pumps"/m);
  const first = state();
  assert.match(run(WRITE).stderr, /Added tags to 0 files/);
  assert.deepEqual(state(), first);
});

test('a page that is only a title gets no tags', (t) => {
  const { run } = workspace(t, { '_index.md': '---\ntitle: Blog archive\n---\n' });
  assert.match(run(WRITE).stderr, /Added tags to 0 files/);
});

test('the encoding, byte order mark and line endings stay', (t) => {
  const source = (tags) =>
    `---\r\ntitle: Heat pumps\r\ntags: [été${tags}]\r\n---\r\n${POSTS.pumps} Déjà vu.`;
  for (const encode of [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\uFEFF${text}`),
    (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    (text) => Buffer.from(text, 'latin1'),
  ]) {
    const { cwd, run } = workspace(t, { 'a.md': encode(source('')) });
    const [{ tags }] = JSON.parse(
      run([...WRITE, '-n', '2', '--min-score', '0', '-o', '-']).stdout,
    ).pages;
    assert.deepEqual(fs.readFileSync(join(cwd, 'a.md')), encode(source(`, ${tags[1]}`)));
  }
});

test('modes and links stay, no link is followed out of the site, and no draft is left behind', (t) => {
  const { cwd, run } = workspace(t, {
    'site/a.md': POSTS.pumps,
    'b.md': POSTS.bread,
    'c.md': POSTS.rye,
  });
  const at = (path) => join(cwd, path);
  fs.chmodSync(at('site/a.md'), 0o660);
  fs.symlinkSync('../b.md', at('site/b.md'));
  fs.symlinkSync('a.md', at('site/alias.md'));
  fs.linkSync(at('c.md'), at('site/c.md'));
  assert.equal(run(['site', 'site', '--write', '-o', '-']).status, 0);
  for (const path of ['site/a.md', 'c.md']) {
    assert.match(fs.readFileSync(at(path), 'utf8'), /^---\ntags: \[.+\]\n---\n[^-]+$/);
  }
  assert.equal(fs.statSync(at('site/a.md')).mode & 0o777, 0o660);
  assert.ok(fs.lstatSync(at('site/alias.md')).isSymbolicLink());
  assert.equal(fs.readFileSync(at('b.md'), 'utf8'), POSTS.bread);
  assert.deepEqual(fs.readdirSync(at('site')), ['a.md', 'alias.md', 'b.md', 'c.md']);
});

test('a file that cannot be changed safely is left, and named', (t) => {
  const source = `---json\n{ "title": "Pumps" }\n---\n${POSTS.pumps}`;
  const { cwd, run } = workspace(t, { 'a.md': source, 'b.md': POSTS.bread });
  const { status, stderr } = run(WRITE);
  assert.equal(status, 1);
  assert.match(stderr, /"a.md": .*No tags were added[^]*Added tags to 1 file/);
  assert.equal(fs.readFileSync(join(cwd, 'a.md'), 'utf8'), source);
});

test('a file is never given letters in an encoding that is only a guess', (t) => {
  const text =
    'La crème brûlée est un dessert. La crème brûlée se sert froide, et la crème brûlée plaît.';
  const stray = Buffer.concat([Buffer.from(text), Buffer.of(0x20, 0x92)]);
  for (const bytes of [Buffer.from(text, 'latin1'), stray]) {
    const { cwd, run } = workspace(t, { 'a.md': bytes });
    assert.match(run([...WRITE, '--language', 'fr']).stderr, /encoding/);
    assert.deepEqual(fs.readFileSync(join(cwd, 'a.md')), bytes);
  }
});

test('the files are written even if nobody reads the output', async (t) => {
  const { cwd, start } = workspace(t, { 'a.md': POSTS.pumps });
  const child = start([...WRITE, '-o', '-']);
  child.stdout.destroy();
  await once(child, 'exit');
  assert.match(fs.readFileSync(join(cwd, 'a.md'), 'utf8'), /^tags: /m);
});

test('a dry run prints what each file would gain, and writes nothing', (t) => {
  const { cwd, run } = workspace(t, { 'a.md': POSTS.pumps });
  const { status, stdout } = run([...WRITE, '--dry-run']);
  assert.equal(status, 0);
  assert.deepEqual(fs.readdirSync(cwd), ['a.md']);
  const read = () => fs.readFileSync(join(cwd, 'a.md'), 'utf8');
  assert.equal(read(), POSTS.pumps);
  const [, tag] = /^a\.md\n {2}\+ (.+?) +0\.\d\d/.exec(stdout) ?? assert.fail(stdout);
  run(WRITE);
  assert.match(read(), new RegExp(`^tags: \\[${tag}[,\\]]`, 'm'));
});
