import { posix } from 'node:path';
import { below, hasUnderscore, HTML, nameOf } from './paths.js';
import { DRAFT, type Generator } from './profile.js';
import type { Project } from './project.js';
import { isSet, setting, stringsAfter, withoutComments } from './script.js';
import { isDraft, textOf } from './values.js';

/** The routes that make a page of each entry, such as `blog/[...slug].astro`. */
function dynamicRoutes(project: Project, pages: string, folder = ''): string[] {
  return project.names(posix.join(pages, folder)).flatMap((name) => {
    const route = posix.join(folder, name);
    if (/^\[(?:\.\.\.)?(?:slug|id)\](?:\.astro)?$/.test(name)) return route;
    return /^[\w-]+$/.test(name) ? dynamicRoutes(project, pages, route) : [];
  });
}

const idOf = (path: string) =>
  path
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} /_-]/gu, '')
    .replaceAll(' ', '-');

export const astro: Generator = (project, field) => {
  const path = project.find(/^astro\.config\./);
  if (!path) return undefined;
  const script = withoutComments(project.text(path));
  const source = setting(script, 'srcDir') ?? 'src';
  const [pages, content] = [`${source}/pages`, `${source}/content`];
  const routes = dynamicRoutes(project, pages);
  const isFile = setting(script, 'format') === 'file';
  const ending = isFile ? '.html' : setting(script, 'trailingSlash') === 'never' ? '' : '/';

  const schema = project.text(
    project.find(/^content\.config\./, source) ?? project.find(/^config\./, content),
  );
  const takesAnyTag = isSet(schema, field)
    ? isSet(
        schema,
        field,
        'z\\s*\\.(?:array\\(\\s*z\\.string\\(\\)\\s*\\)|string\\(\\)\\.array\\(\\))(?!\\s*\\.(?:max|length))',
      )
    : !/\.strict(?:Object)?\(/.test(schema);

  /** The folder of addresses for a collection's entries. */
  function folderOf(collection: string): string | undefined {
    if (collection === 'docs' && script.includes('starlight')) return '';
    const showsIt = (route: string) => {
      const page = project.text(posix.join(pages, route, route.endsWith(']') ? 'index.astro' : ''));
      return stringsAfter(page, 'getCollection\\(').includes(collection);
    };
    const folders = routes.filter(showsIt).map((route) => posix.parse(route).dir);
    if (folders.length === 1) return folders[0];
    const isUsual = routes.length === 0 || routes.some((route) => below(collection, route));
    return isUsual ? collection : undefined;
  }

  return {
    base: setting(script, 'base'),
    convention: { needsList: true },
    routeOf(file) {
      const route = below(pages, file) ?? (HTML.test(file) ? undefined : below(content, file));
      return route && !hasUnderscore(route) ? route : undefined;
    },
    place({ file, route, fields }) {
      const unpublished = isDraft(fields) ? DRAFT : undefined;
      const { folder, name } = nameOf(route);
      const stem = posix.join('/', folder, name);
      if (below(pages, file)) return { url: name ? stem + ending : '/', unpublished };
      const [, collection = '', ...rest] = stem.split('/');
      const [start, id] = [folderOf(collection), textOf(fields.slug) ?? idOf(rest.join('/'))];
      return {
        url: start === undefined ? undefined : `${start}/${id}${ending}`,
        unpublished,
        locked: takesAnyTag ? undefined : "the collection's schema may refuse tags",
      };
    },
  };
};
