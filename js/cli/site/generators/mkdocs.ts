import { posix } from 'node:path';
import ignore from 'ignore';
import { below, HTML, MARKDOWN, nameOf } from './paths.js';
import { DRAFT, type Generator } from './profile.js';
import { isDraft, isFalse, listOf, tableOf, textOf } from './values.js';

const INDEX = /^(?:index|README)$/;

export const mkdocs: Generator = (project, field) => {
  const path = project.find(/^mkdocs\.ya?ml$/);
  if (!path) return undefined;
  const own = project.data(path);
  const config = { ...project.data(textOf(own.INHERIT)), ...own };
  const content = textOf(config.docs_dir) ?? 'docs';
  const patterns = (value: unknown) => ignore({ ignorecase: false }).add(listOf(value).join('\n'));
  const [excluded, drafts] = [
    patterns(['/templates/', config.exclude_docs]),
    patterns(config.draft_docs),
  ];
  // Material's blog plugin gives posts their addresses by rules of its own.
  const blogs = [config.plugins]
    .flat()
    .filter((plugin) => plugin === 'blog' || 'blog' in tableOf(plugin));
  const posts = blogs.map(
    (plugin) => `${textOf(tableOf(tableOf(plugin).blog).blog_dir) ?? 'blog'}/posts`,
  );

  return {
    title: config.site_name,
    base: config.site_url,
    convention: { needsList: field === 'tags' },
    routeOf(file) {
      const route = below(content, file);
      if (!route || !(MARKDOWN.test(route) || HTML.test(route))) return undefined;
      const { dir, name } = posix.parse(file);
      const isShadowed = name === 'README' && project.has(`${dir}/index.md`);
      return isShadowed || excluded.ignores(route) ? undefined : route;
    },
    place({ route, fields }) {
      if (HTML.test(route)) return { url: route };
      const { folder, name } = nameOf(route, INDEX);
      const isFile = isFalse(config.use_directory_urls) && !INDEX.test(posix.parse(route).name);
      const url = `${folder}/${name}${isFile ? '.html' : '/'}`;
      return {
        url: posts.some((blog) => below(blog, route)) ? undefined : url,
        unpublished: isDraft(fields) || drafts.ignores(route) ? DRAFT : undefined,
      };
    },
  };
};
