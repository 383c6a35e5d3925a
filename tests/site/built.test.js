import assert from 'node:assert/strict';
import { test } from 'node:test';
import { POSTS } from '../collection/posts.js';
import { workspace } from '../support/command-line.js';
import { indexIn } from './projects.js';

const SITE = 'The Long and Winding Notes of a Marlow Householder';
const TITLES = {
  pumps: 'Pumps',
  winter: 'Winter – a diary',
  bread: 'The "best" bread',
  rye: 'Rye',
};
const OWN_TAGS = { pumps: 'Energy', winter: 'Energy', bread: 'Baking', rye: 'Grain' };

const tagLink = (tag) => `<a rel="tag" href="/topic/${tag.toLowerCase()}/">${tag}</a>`;
const page = (title, main) => `<!doctype html>
  <title>${title.replaceAll('"', '&amp;quot;')} | ${SITE}</title>
  <header><h1><a href="/">${SITE}</a></h1></header>
  <main>${main}</main>
  <div class="side">${['Energy', 'Baking', 'Grain'].map(tagLink).join(' ')}</div>`;
const entries = (summary) =>
  Object.entries(TITLES)
    .map(([id, title]) => `<h2><a href="/posts/${id}/">${title}</a></h2><p>${summary(id)}</p>`)
    .join('');

const FILES = {
  ...Object.fromEntries(
    Object.entries(TITLES).map(([id, title]) => [
      `posts/${id}/index.html`,
      page(
        title,
        `<h2>${title}</h2><p>${POSTS[id]}</p><p>${tagLink(OWN_TAGS[id])}</p>
         <div><a href="/posts/rye/">Rye</a> <a href="/posts/pumps/">Pumps</a></div>`,
      ),
    ]),
  ),
  'index.html': page(
    'Home',
    entries((id) => POSTS[id]),
  ),
  'posts/index.html': page(
    'Posts',
    entries((id) => POSTS[id]),
  ),
  'everything.html': page(
    'Everything',
    entries((id) => `${POSTS[id].slice(0, 80)}…`),
  ),
  'topic/energy/index.html': page(
    'Energy',
    entries(() => '2024'),
  ),
  'tags/baking/index.html': page(
    'Baking',
    entries(() => '2024'),
  ),
};

test("built pages have their own titles and tags, and not the site's", (t) => {
  const { pages } = indexIn(workspace(t, FILES));
  for (const [id, title] of Object.entries(TITLES)) {
    const { tags, added, ...entry } = pages.find(({ url }) => url === `/posts/${id}/`);
    assert.equal(entry.title, title);
    assert.deepEqual(
      tags.filter((tag) => !added.includes(tag)),
      [OWN_TAGS[id]],
    );
  }
});

test('home and list pages get no tags, and are related to no post', (t) => {
  const { pages } = indexIn(workspace(t, FILES));
  const related = new Set(pages.flatMap(({ related }) => related.map(({ url }) => url)));
  const posts = Object.keys(TITLES).map((id) => `/posts/${id}/`);
  assert.deepEqual(related, new Set(posts));
  for (const { url, tags } of pages) assert.equal(tags.length > 0, posts.includes(url), url);
});

test('a tag has an address only if its page exists', (t) => {
  const { tags } = indexIn(workspace(t, FILES));
  assert.deepEqual(
    Object.fromEntries(tags.filter(({ url }) => url).map(({ text, url }) => [text, url])),
    {
      Energy: '/topic/energy/',
      Baking: '/tags/baking/',
    },
  );
});

test("a generator's output folder is read as built HTML, under the configured base", (t) => {
  const folder = workspace(t, {
    '_config.yml': 'baseurl: /blog',
    '_site/c++ & more.html': `<p>${POSTS.rye}</p>`,
    '_site/README.md': POSTS.bread,
  });
  assert.deepEqual(
    indexIn(folder, '_site').pages.map(({ url }) => url),
    ['/blog/c++%20&%20more.html'],
  );
});
