import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { workspace } from '../support/command-line.js';
import { POSTS, THAI } from '../collection/posts.js';

const post = (fields, body = POSTS.pumps) => `---\n${fields}\n---\n${body}\n`;

function indexOf(t, files, ...flags) {
  const { status, stdout, stderr } = workspace(t, files).run(['site', '.', '-o', '-', ...flags]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const urlsOf = (...args) => indexOf(...args).pages.map(({ url }) => url);

test('Markdown sources give a file of pages and tags, and stay as they are', (t) => {
  const source = post("title: 'It''s warm'\ntags: [C, C++, C#]");
  const { cwd, run } = workspace(t, {
    'site/posts/heat pumps.md': source,
    'site/posts/winter/index.md': post('title: Winter', POSTS.winter),
    'site/bread.md': POSTS.bread,
    'site/secret.md': post('draft: true'),
  });
  const { status, stderr } = run(['site', 'site']);
  assert.equal(status, 0);
  assert.match(stderr, /Left out 1 file/);
  const { version, pages, tags } = JSON.parse(readFileSync(join(cwd, 'site/keylight.json')));
  assert.equal(version, 1);
  assert.deepEqual(
    pages.map(({ url, file }) => [url, file]),
    [
      ['/bread/', 'bread.md'],
      ['/posts/heat%20pumps/', 'posts/heat pumps.md'],
      ['/posts/winter/', 'posts/winter/index.md'],
    ],
  );
  assert.deepEqual(pages[2].related, [{ url: '/posts/heat%20pumps/', title: "It's warm" }]);
  const slugs = Object.fromEntries(tags.map(({ text, slug }) => [text, slug]));
  assert.deepEqual([slugs.C, slugs['C++'], slugs['C#']], ['c', 'c-plus-plus', 'c-sharp']);
  assert.equal(readFileSync(join(cwd, 'site/posts/heat pumps.md'), 'utf8'), source);
});

test('tags that would share a slug are numbered', (t) => {
  const { tags } = indexOf(t, { 'a.md': post('tags: [🙂, 🙃]') }, '--top', '2');
  assert.deepEqual(
    tags.map(({ slug }) => slug),
    ['tag', 'tag-2'],
  );
});

test('built pages keep their own tags, and the site is not one', (t) => {
  const page = (title, body, head = '') =>
    `<!doctype html><title>${title} | Marlow Gazette</title>${head}
     <meta name="keywords" content="journalism, ${title}"><h1>${title}</h1>
     <p>${body} Marlow Gazette tried ${title}.</p><div>Join the Quillfeather Club today.</div>`;
  const { pages } = indexOf(t, {
    'a/index.html': page('Pumps', POSTS.pumps, '<meta property="article:tag" content="Energy">'),
    'b.html': page('Winter', POSTS.winter),
    'c.html': page('Bread', POSTS.bread),
    'old.html': page('Moved', POSTS.rye, '<meta http-equiv="refresh" content="0; url=/a/">'),
    'tags/energy/index.html': page('Energy', POSTS.pumps),
    '404.html': page('Lost', POSTS.rye),
  });
  assert.deepEqual(
    pages.map(({ url, tags }) => [url, tags[0]]),
    [
      ['/a/', 'Energy'],
      ['/b.html', 'Winter'],
      ['/c.html', 'Bread'],
    ],
  );
  assert.doesNotMatch(pages.flatMap(({ tags }) => tags).join(), /marlow|gazette|quill|journalism/i);
});

test("the title in a generator's configuration is not a tag", (t) => {
  const text = `Marlow Gazette tests things. ${POSTS.rye} Marlow Gazette liked it.`;
  const files = { 'a.md': post('title: Marlow Gazette tries rye', text) };
  const tagsOf = (files) => indexOf(t, files).pages[0].tags.join();
  assert.match(tagsOf(files), /Marlow/);
  assert.doesNotMatch(tagsOf({ ...files, '_config.yml': 'title: Marlow Gazette' }), /Marlow/);
});

test('addresses follow the generator, the front matter and the flags', (t) => {
  const hugo = { 'hugo.toml': '', 'archetypes/a.md': post(''), 'content/_index.md': post('') };
  assert.deepEqual(urlsOf(t, { ...hugo, 'content/p/a.md': post('slug: b') }), ['/', '/p/b/']);
  const jekyll = {
    '_config.yml': '',
    '_posts/2024-01-02-a.md': post('category: News'),
    '_site/a.html': '<p>Built.</p>',
    'about.md': post('permalink: /me/index.html'),
  };
  assert.deepEqual(urlsOf(t, jekyll), ['/news/2024/01/02/a.html', '/me/']);
  const flags = ['--permalink', '/:year/:slug/', '--base', 'blog', '--exclude', 'about.md'];
  assert.deepEqual(urlsOf(t, jekyll, ...flags), ['/blog/2024/a/']);
});

test('a page that fails is named, and the rest are still tagged', (t) => {
  const { run } = workspace(t, { 'th.md': post('tags: [a]', THAI), 'b.md': POSTS.bread });
  const { status, stdout, stderr } = run(['site', '.', '-o', '-']);
  const [bread, thai] = JSON.parse(stdout).pages;
  assert.deepEqual([status, thai.tags], [1, ['a']]);
  assert.match(bread.tags.join(), /sourdough/i);
  assert.match(stderr, /"th.md": .*language/);
});

test('a large site gives the same file on one thread as on several', (t) => {
  const bodies = Object.values(POSTS);
  const files = Object.fromEntries(
    Array.from({ length: 320 }, (_, at) => [`${at}.md`, bodies[at % 4]]),
  );
  const index = indexOf(t, files, '--jobs', '2');
  assert.ok(index.pages.every(({ tags, related }) => tags.length > 0 && related.length === 5));
  assert.deepEqual(index, indexOf(t, files, '--jobs', '1'));
});

test('a wrong command does nothing and says why', (t) => {
  const { run } = workspace(t, { 'site/a.html': `<p>${POSTS.rye}</p>` });
  for (const [args, message] of [
    [[], /Name one folder/],
    [['missing'], /cannot be read/],
    [['site/a.html'], /is a file/],
    [['site', '--write'], /needs Markdown/],
    [['site', '--permalink', '/:title/'], /:slug/],
  ]) {
    const { status, stderr } = run(['site', ...args]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test('a file that the command did not write is never replaced', (t) => {
  const files = { 'post.md': POSTS.rye, 'keylight.json': '{ "mine": true }', 'a.txt': 'Mine.' };
  const { cwd, run } = workspace(t, files);
  for (const flags of [[], ['--write'], ['-o', 'post.md'], ['-o', 'a.txt']]) {
    assert.equal(run(['site', '.', ...flags]).status, 2);
  }
  for (const [file, text] of Object.entries(files)) {
    assert.equal(readFileSync(join(cwd, file), 'utf8'), text);
  }
});

test('the file of release 0.1.0 is recognised and replaced', (t) => {
  const page = { url: '/old/', file: 'old.md', title: 'Old', tags: ['a'], related: [] };
  const old = { version: 1, pages: [page], tags: [{ text: 'a', slug: 'a', urls: ['/old/'] }] };
  const { cwd, run } = workspace(t, { 'a.md': POSTS.rye, 'keylight.json': JSON.stringify(old) });
  assert.equal(run(['site', '.']).status, 0);
  assert.equal(JSON.parse(readFileSync(join(cwd, 'keylight.json'))).pages[0].url, '/a/');
});

test("a page's own tags keep their spelling, and new ones are marked", (t) => {
  const { pages } = indexOf(t, {
    'a.md': post('tags: [Heat Pumps]'),
    'b.md': post('tags: [Heat Pumps]', POSTS.winter),
    'c.md': post('tags: [heat-pump]'),
    'd.md': post('title: A &quot;quiet&quot; pump'),
    'e.md': post('tags: false'),
  });
  assert.deepEqual([pages[2].tags[0], pages[2].added.includes('heat-pump')], ['heat-pump', false]);
  assert.ok(pages[3].added.includes('Heat Pumps'));
  assert.deepEqual([pages[3].title, pages[4].tags], ['A "quiet" pump', []]);
});

test('a flag keeps to the tags that the site has, and a dry run gives the reasons', (t) => {
  const files = { 'a.md': post('tags: [Heat pumps]'), 'b.md': POSTS.winter, 'c.md': POSTS.bread };
  const { pages } = indexOf(t, files, '--no-new-tags');
  assert.deepEqual(
    pages.map(({ added }) => added),
    [[], ['Heat pumps'], []],
  );
  const { stdout } = workspace(t, files).run(['site', '.', '--dry-run']);
  assert.match(stdout, /Heat pumps .* 2 mentions, tag of 1 page, 1 like this one\n/);
  assert.match(stdout, /sourdough.* new to the site\n/i);
});
