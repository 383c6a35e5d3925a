// The JSON file must list what the generator itself builds, and `--write` must not change that.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { workspace } from '../support/command-line.js';
import { addressesIn, bare, filesOf, indexIn, toml, yaml } from './projects.js';

const HUGO_LAYOUT =
  '{{ .RawContent | safeHTML }}<ul>{{ if reflect.IsSlice .Params.tags }}{{ range .Params.tags }}<li>{{ . }}</li>{{ end }}{{ end }}</ul>';
const HUGO_LAYOUTS = {
  'layouts/_default/single.html': HUGO_LAYOUT,
  'layouts/_default/list.html': HUGO_LAYOUT,
};
const LIQUID_LAYOUT = (tags) =>
  `{{ content }}<ul>{% for t in ${tags} %}<li>{{ t }}</li>{% endfor %}</ul>`;

const hugo = { program: 'hugo', args: [], output: 'public' };
const jekyll = {
  program: 'jekyll',
  args: ['build', '-q', '--disable-disk-cache'],
  output: '_site',
};
const eleventy = {
  program: fileURLToPath(new URL('../../node_modules/.bin/eleventy', import.meta.url)),
  args: ['--quiet'],
  output: '_site',
};
const mkdocs = { program: 'mkdocs', args: ['build', '-q'], output: 'site' };
const MKDOCS_THEME = {
  'theme/main.html':
    '{{ page.content }}<ul>{% for t in page.meta.tags %}<li>{{ t }}</li>{% endfor %}</ul>',
};

const SITES = {
  Hugo: {
    ...hugo,
    project: {
      'config.toml': 'baseURL = "https://example.org/"\nignoreFiles = ["\\\\.old\\\\.md$"]',
      ...HUGO_LAYOUTS,
      'README.md': bare,
      'archetypes/default.md': yaml('draft: true'),
      'content/_index.md': yaml('title: Home'),
      'content/About Me.md': toml('title = "About"'),
      'content/plain.md': bare,
      'content/Part 1 - Start.md': yaml(),
      'content/Posts/_index.md': yaml('title: Posts'),
      'content/Posts/My First Post.md': yaml('Tags: [Energy]', 'permalink: /no/'),
      "content/Posts/Café & what's (new).md": yaml('tags: one tag'),
      'content/Posts/2024-01-02-dated.md': yaml('date: 2024-01-02'),
      'content/Posts/slugged.md': yaml('Slug: Another Name'),
      'content/Posts/moved.md': yaml('url: /Else/where'),
      'content/Posts/file.md': yaml('url: /old/file.html'),
      'content/Posts/bundle/index.md': yaml('title: Bundle'),
      'content/Posts/bundle/resource.md': yaml('title: Resource'),
      'content/Posts/bundle/deep/index.md': yaml('title: Resource'),
      'content/Posts/a.old.md': yaml('title: Ignored'),
      'content/Posts/capital.md': yaml('Draft: true'),
      'content/Posts/quoted.md': yaml('draft: "true"'),
      'content/Posts/future.md': toml('date = 2999-01-02T10:00:00+02:00'),
      'content/Posts/scheduled.md': yaml('date: 2020-01-02', 'publishDate: 2999-01-02'),
      'content/Posts/expired.md': yaml('expiryDate: 2020-01-02'),
      'content/Posts/headless/index.md': yaml('headless: true'),
      'content/notes/_index.md': toml('draft = false', '[cascade]', 'draft = true'),
      'content/notes/deep/private.md': yaml('title: Private'),
      'content/notes/shown.md': yaml('draft: false'),
      'content/mixed/_index.md': toml(
        '[[cascade]]',
        'draft = true',
        '[cascade._target]',
        'path = "/mixed/secret/**"',
      ),
      'content/mixed/open.md': yaml('title: Open'),
      'content/mixed/secret/plan.md': yaml('title: Plan'),
    },
    untouched: [
      'content/_index.md',
      'content/Posts/_index.md',
      'content/notes/_index.md',
      'content/mixed/_index.md',
    ],
  },
  'Hugo with languages and permalinks': {
    ...hugo,
    base: '/blog',
    project: {
      'config/_default/config.yaml':
        'baseURL: https://example.org/blog/\ndefaultContentLanguageInSubdir: true',
      'config/_default/languages.yaml': 'en: { weight: 1 }\nfr: { weight: 2 }',
      'config/_default/permalinks.yaml':
        'posts: /:year/:month/:day/:slug/\nnotes: /n/:section/:title',
      ...HUGO_LAYOUTS,
      'content/posts/a.md': toml('title = "Pumps: a Guide"', 'date = 2024-01-02T23:30:00-08:00'),
      'content/posts/a.fr.md': yaml('slug: pompes', 'date: 2024-01-02'),
      'content/notes/b/index.fr.md': yaml('title: B'),
      'content/notes/v1.2.md': yaml('title: Version'),
      'content/relative.fr.md': yaml('url: ici/'),
    },
  },
  'Hugo with a folder for each language': {
    ...hugo,
    project: {
      'hugo.toml':
        'baseURL = "/"\nuglyURLs = true\n[languages.en]\ncontentDir = "content/english"\n[languages.de]\ncontentDir = "content/german"',
      ...HUGO_LAYOUTS,
      'content/english/post.md': yaml('title: A'),
      'content/german/blog/post.md': yaml('title: B'),
    },
  },
  Jekyll: {
    ...jekyll,
    project: {
      '_config.yml': `timezone: Europe/Berlin\nexclude: [private, "*.wip.md"]
collections: { recipes: { output: true }, people: { output: false } }
defaults:
  - { scope: { path: "" }, values: { layout: tagged } }
  - { scope: { path: held }, values: { published: false } }`,
      '_layouts/tagged.html': LIQUID_LAYOUT('page.tags'),
      'README.md': bare,
      'index.md': yaml('title: Home'),
      'about.md': yaml('slug: no', 'url: /no/'),
      'guide/index.md': yaml(),
      'contact.md': yaml('permalink: /write-to-us/'),
      'a.wip.md': yaml(),
      'private/diary.md': yaml(),
      'held/_posts/2024-01-02-plan.md': yaml(),
      '_notes/idea.md': yaml(),
      '_recipes/rye/Dark loaf.md': yaml(),
      '_people/ann.md': yaml(),
      '_drafts/soon.md': yaml(),
      '_posts/2024-01-02-whole.md': yaml('category: Home Improvement', 'tag: heat source'),
      '_posts/2024-01-03-split.markdown': yaml('categories: News Local', 'tags: a b'),
      '_posts/2024-1-4-Mixed Case?.md': yaml('categories: [Web Design]'),
      '_posts/2024-01-05-late.md': yaml('date: 2024-01-05 23:30:00 -0800', 'slug: renamed'),
      '_posts/2024-01-06-bare.md': bare,
      '_posts/old/2024-01-07-imported.html': yaml('title: Imported'),
      'travel/_posts/2024-01-08-trip.md': yaml(),
      '_posts/2999-01-02-future.md': yaml(),
      '_posts/2024-01-09-postponed.md': yaml('date: 2999-01-02'),
      '_posts/2024-01-10-withdrawn.md': yaml('published: false'),
      '_posts/undated.md': yaml('date: 2024-01-02'),
    },
    untouched: ['index.md'],
  },
  'Jekyll with pretty permalinks': {
    ...jekyll,
    base: '/blog',
    project: {
      '_config.yml': `baseurl: /blog\npermalink: /:year/:slug/\ninclude: [_pages]
collections: { docs: { output: true, permalink: /manual/:name } }
defaults: [{ scope: { path: "" }, values: { layout: tagged } }]`,
      '_layouts/tagged.html': LIQUID_LAYOUT('page.tags'),
      'about.md': yaml(),
      '_pages/cv.md': yaml('permalink: /cv/'),
      '_docs/Set Up.md': yaml('permalink: /manual/:name/'),
      '_posts/2024-01-02-Heat_Pumps.md': yaml(),
    },
  },
  Eleventy: {
    ...eleventy,
    project: {
      'eleventy.config.mjs': `export default function (config) {
  config.ignores.add('src/scratch.md');
  // config.ignores.add('src/about.md');
  config.addGlobalData('layout', 'tagged.liquid');
  return { dir: { input: './src' } };
}`,
      '.eleventyignore': '# Not yet\nsrc/private/\n**/*.wip.md\n',
      '.gitignore': 'src/local\n',
      'README.md': bare,
      'src/_includes/tagged.liquid': LIQUID_LAYOUT('tags'),
      'src/_includes/note.md': bare,
      'src/index.md': yaml('title: Home'),
      'src/about.md': yaml('slug: no', 'url: /no/'),
      'src/d/d.md': bare,
      'src/Mixed Case.md': yaml('tags: one'),
      'src/_under/2024-01-02-dated.md': yaml(),
      'src/own.md': yaml('permalink: elsewhere/index.html'),
      'src/none.md': yaml('permalink: false'),
      'src/scratch.md': yaml(),
      'src/a.wip.md': yaml(),
      'src/private/diary.md': yaml(),
      'src/local/notes.md': yaml(),
      'src/posts/posts.json': '{ "tags": "article", "permalink": "/blog/{{ page.fileSlug }}/" }',
      'src/posts/2024-01-02-pumps.md': yaml(),
      'src/posts/titled.md': yaml('title: Bread & Crème', 'permalink: "/{{ title | slugify }}/"'),
      'src/parts/parts.11tydata.mjs': 'export default { permalink: false };',
      'src/parts/quote.md': yaml(),
    },
    untouched: ['src/index.md'],
  },
  MkDocs: {
    ...mkdocs,
    base: '/manual',
    project: {
      'mkdocs.yml':
        'site_name: Manual\nsite_url: https://example.org/manual/\ntheme: { name: null, custom_dir: theme }\nplugins: []',
      ...MKDOCS_THEME,
      'README.md': bare,
      'docs/README.md': bare,
      'docs/Set Up.md': yaml('slug: no', 'url: /no/', 'permalink: /no/'),
      'docs/guide/README.md': bare,
      'docs/both/index.md': yaml('tags: [a]'),
      'docs/both/README.md': bare,
      'docs/_under/page.md': bare,
      'docs/templates/page.md': bare,
    },
    untouched: ['docs/README.md'],
  },
  'MkDocs without directory URLs': {
    ...mkdocs,
    project: {
      'mkdocs.yml':
        'site_name: Manual\ndocs_dir: text\nuse_directory_urls: false\ntheme: { name: null, custom_dir: theme }\nplugins: []',
      ...MKDOCS_THEME,
      'text/a.md': bare,
      'text/b/index.md': bare,
    },
  },
};

/** By source file: the address and the HTML of what the generator builds. */
function build({ program, args, output, base = '', project }, cwd) {
  execFileSync(program, args, { cwd, stdio: 'pipe', env: { ...process.env, LANG: 'C.UTF-8' } });
  const pages = readdirSync(join(cwd, output), { recursive: true })
    .filter((path) => path.endsWith('.html'))
    .flatMap((path) => {
      const html = readFileSync(join(cwd, output, path), 'utf8');
      const file = Object.keys(project)[/<!-- source (\d+) -->/.exec(html)?.[1]];
      return file ? { file, url: `${base}/${path}`.replace(/index\.html$/, ''), html } : [];
    });
  rmSync(join(cwd, output), { recursive: true });
  return pages;
}

const addressesOf = (pages) => Object.fromEntries(pages.map(({ file, url }) => [file, url]));

for (const [name, site] of Object.entries(SITES)) {
  const isMissing = spawnSync('sh', ['-c', 'command -v "$0"', site.program]).status !== 0;
  test(name, { skip: isMissing && `${site.program} is not installed` }, (t) => {
    const files = filesOf(site.project);
    const folder = workspace(t, files);
    const before = addressesOf(build(site, folder.cwd));
    assert.deepEqual(addressesIn(folder), before);

    const { pages } = indexIn(folder, '.', '--write');
    const after = build(site, folder.cwd);
    assert.deepEqual(addressesOf(after), before);
    assert.ok(pages.some(({ added }) => added.length > 0));
    for (const { file, html } of after) {
      const { tags } = pages.find((page) => page.file === file);
      if (site.untouched?.includes(file)) continue;
      for (const tag of tags) assert.ok(html.includes(`<li>${tag}</li>`), `${file} lacks ${tag}`);
    }
    for (const [file, content] of Object.entries(files)) {
      if (file in before && !site.untouched?.includes(file)) continue;
      assert.equal(readFileSync(join(folder.cwd, file), 'utf8'), content, file);
    }
  });
}
