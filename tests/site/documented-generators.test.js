// Generators that are held to their documentation, and those that have no profile.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { workspace } from '../support/command-line.js';
import { addressesIn, bare, filesOf, indexIn, toml, yaml } from './projects.js';

/** Runs `--write`, and gives the new content of each file that it changed. */
function written(t, project, folder = '.', ...flags) {
  const files = filesOf(project);
  const { cwd, run } = workspace(t, files);
  const { stderr } = run(['site', folder, '--write', '-o', '-', ...flags]);
  const now = Object.keys(files).map((file) => [file, readFileSync(join(cwd, file), 'utf8')]);
  return {
    stderr,
    changed: Object.fromEntries(now.filter(([file, text]) => text !== files[file])),
  };
}

const addressesOf = (t, project, ...args) => addressesIn(workspace(t, filesOf(project)), ...args);

const ZOLA = {
  'config.toml':
    'base_url = "https://example.org"\ntaxonomies = [{ name = "tags" }]\n[languages.fr]',
  'content/blog/_index.md': toml('sort_by = "date"'),
  'content/blog/2024-01-02-Élan Vital.md': toml('title = "A"', '[extra]', 'a = 1'),
  'content/blog/2024-01-03_bundle/index.md': yaml('url: /no/'),
  'content/blog/undated.md': toml(),
  'content/blog/a.fr.md': toml('slug = "Mon Pain"'),
  'content/moved.md': toml('path = "else/where"'),
  'content/draft.md': toml('draft = true'),
  'content/soon/_index.md': toml('draft = true'),
  'content/soon/page.md': toml(),
};

test('Zola strips dates, obeys path, and hides a draft section', (t) => {
  assert.deepEqual(addressesOf(t, ZOLA, 'content'), {
    'blog/2024-01-02-Élan Vital.md': '/blog/elan-vital/',
    'blog/2024-01-03_bundle/index.md': '/blog/bundle/',
    'blog/_index.md': '/blog/',
    'blog/a.fr.md': '/fr/blog/mon-pain/',
    'moved.md': '/else/where/',
  });
});

test("Zola's tags go among the taxonomies that the site declares, and never into a section", (t) => {
  const { changed, stderr } = written(t, ZOLA);
  assert.match(
    changed['content/blog/2024-01-02-Élan Vital.md'],
    /^\[taxonomies\]\ntags = \[".+\n\+\+\+/m,
  );
  assert.match(changed['content/blog/2024-01-03_bundle/index.md'], /^taxonomies:\n {2}tags: \[/m);
  assert.equal(Object.keys(changed).length, 3);
  assert.match(stderr, /no taxonomy "tags" in config.toml\): content\/blog\/a.fr.md/);
});

test('Astro routes its pages and collections, but not what starts with an underscore', (t) => {
  const project = {
    'astro.config.mjs': "export default defineConfig({ base: '/site' });",
    'src/pages/writing/[...slug].astro': "const posts = await getCollection('blog');",
    'src/pages/About.md': yaml('slug: no'),
    'src/pages/_hidden/a.md': yaml(),
    'src/content/blog/My Post.md': yaml(),
    'src/content/blog/other.mdx': yaml('slug: own/name'),
    'src/content/blog/_partial.md': yaml(),
    'src/content/authors/ann.md': yaml(),
  };
  assert.deepEqual(addressesOf(t, project), {
    'src/content/blog/My Post.md': '/site/writing/my-post/',
    'src/content/blog/other.mdx': '/site/writing/own/name/',
    'src/pages/About.md': '/site/About/',
  });
  const schema = { 'src/content.config.ts': "tags: z.array(z.enum(['a']))" };
  assert.deepEqual(Object.keys(written(t, { ...project, ...schema }).changed), [
    'src/pages/About.md',
  ]);
});

test('Docusaurus numbers, indexes, posts and partials', (t) => {
  const project = {
    'docusaurus.config.js':
      "export default { baseUrl: '/', presets: [['classic', { docs: { routeBasePath: 'manual' } }]] };",
    'docs/01-start/02-install.md': bare,
    'docs/01-start/README.md': bare,
    'docs/named.md': yaml('id: renamed'),
    'docs/deep/own.md': yaml('slug: /top'),
    'docs/_partial.mdx': bare,
    'docs/hidden.md': yaml('unlisted: true'),
    'blog/2024-01-02-pumps/index.md': yaml(),
    'blog/2024-01-03-rye.md': yaml('slug: bread'),
    'src/pages/about.md': yaml(),
  };
  const addresses = addressesOf(t, project);
  assert.deepEqual(addresses, {
    'blog/2024-01-02-pumps/index.md': '/blog/2024/01/02/pumps',
    'blog/2024-01-03-rye.md': '/blog/bread',
    'docs/01-start/02-install.md': '/manual/start/install',
    'docs/01-start/README.md': '/manual/start/',
    'docs/deep/own.md': '/manual/top',
    'docs/named.md': '/manual/renamed',
    'src/pages/about.md': '/about',
  });
  assert.deepEqual(
    Object.keys(written(t, project).changed).sort(),
    Object.keys(addresses).slice(0, -1),
  );
});

test("Pelican's and Hexo's headers are read, and nothing is put above them", (t) => {
  const headers = {
    'pelican.md': `Title: Pumps\nTags: energy, heat\n\n${bare}`,
    'hexo.md': `title: Winter\ntags:\n- frost\n---\n${bare}`,
    'json.md': `{\n  "title": "Bread",\n  "tags": ["baking"]\n}\n${bare}`,
    'pelican-draft.md': `Title: Soon\nStatus: draft\n\n${bare}`,
    'json-draft.md': `{ "draft": true }\n${bare}`,
    'late-draft.md': `\n${toml('draft = true')}`,
    'js-draft.md': `---js\n{ title: 'A', draft: true }\n---\n${bare}`,
  };
  const { pages } = indexIn(workspace(t, filesOf(headers)));
  assert.deepEqual(
    pages.map(({ title, tags }) => [title, tags[0]]),
    [
      ['Winter', 'frost'],
      ['Bread', 'baking'],
      ['Pumps', 'energy'],
    ],
  );
  assert.deepEqual(written(t, headers).changed, {});
});

test('Hexo is not taken for Jekyll', (t) => {
  const project = {
    '_config.yml': 'title: A',
    'scaffolds/post.md': yaml(),
    'source/_posts/a.md': yaml(),
  };
  for (const folder of ['.', 'source']) {
    assert.deepEqual(Object.values(addressesOf(t, project, folder)), ['/a/']);
  }
});

test('an unknown generator gets tags only where there is front matter already', (t) => {
  const project = { 'book.toml': '', 'README.md': bare, 'src/a.md': bare, 'src/b.md': yaml() };
  const { changed, stderr } = written(t, project, 'src');
  assert.deepEqual(Object.keys(changed), ['src/b.md']);
  assert.match(stderr, /Did not change 1 file \(no front matter.*a\.md/);
});

test('tags in an Obsidian vault have no spaces', (t) => {
  const vault = { 'a.md': bare, 'Templates/day.md': bare, '.obsidian/app.json': '{}' };
  const { changed } = written(t, vault, '.', '--boost', 'heat pump');
  assert.deepEqual(Object.keys(changed), ['a.md']);
  assert.match(changed['a.md'], /^tags: \[heat-pumps?[,\]]/im);
});

test('inherited tags are not displaced', (t) => {
  const jekyll = { '_config.yml': 'defaults: [{ values: { tags: [a] } }]', 'a.md': yaml() };
  const hugo = { 'hugo.toml': '[cascade]\ntags = ["a"]', 'content/a.md': yaml() };
  for (const project of [jekyll, hugo]) {
    const { changed, stderr } = written(t, project);
    assert.deepEqual(changed, {});
    assert.match(stderr, /inherits its tags/);
  }
});

test('an address that only code could work out is not guessed', (t) => {
  const project = {
    '.eleventy.js': '',
    'a.md': yaml(),
    'posts/posts.11tydata.js': 'module.exports = { permalink: (data) => data.title };',
    'posts/b.md': yaml(),
  };
  assert.deepEqual(addressesOf(t, project), { 'a.md': '/a/' });
  assert.deepEqual(addressesOf(t, project, 'posts', '--permalink', '/p/:slug/'), {
    'b.md': '/p/b/',
  });
});

test("Hugo's build options count under their old and their new name", (t) => {
  const project = {
    'hugo.toml': '',
    'content/a.md': yaml(),
    'content/old.md': yaml('_build: { render: false }'),
    'content/new.md': yaml('build: { render: never }'),
  };
  assert.deepEqual(addressesOf(t, project), { 'content/a.md': '/a/' });
});

test('a draft stays out however its header is written', (t) => {
  const project = {
    'post.md': yaml(),
    'Drafts/a.md': yaml(),
    'json.md': `{\n"title": "a }", "draft": true}\n${bare}`,
    'script.md': `---js\n{title:"A",draft:true}\n---\n${bare}`,
    'tight.md': yaml('draft:true'),
    'unclosed.md': `---\ndraft: true\n\n${bare}`,
    'comment.md': `<!-- lint off -->\n${yaml('published: false')}`,
  };
  assert.deepEqual(addressesOf(t, project), { 'post.md': '/post/' });
});
