import { posix } from 'node:path';
import type { Fields } from '../../../front-matter/index.js';
import { below, hasUnderscore, nameOf } from './paths.js';
import { DRAFT, type Generator } from './profile.js';
import { isSet, section, setting, withoutComments } from './script.js';
import { isDraft, isFalse, isTrue, textOf } from './values.js';

/** As in `02-setup`. A date or a version is no such prefix. */
const NUMBER_PREFIX = /^(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s])/;
const DATED_PATH = /^(.*)(\d{4}[-/]\d\d?[-/]\d\d?)[-/]?(.*)/;

function docPath(route: string, fields: Fields): string {
  const { dir, name } = posix.parse(route);
  const plain = (part: string) =>
    isFalse(fields.parse_number_prefixes) ? part : part.replace(NUMBER_PREFIX, '');
  const folder = `/${dir.split('/').map(plain).join('/')}/`;
  const slug = textOf(fields.slug);
  if (slug) return slug.startsWith('/') ? slug : posix.join(folder, slug);
  const isIndex = ['index', 'readme', posix.basename(dir).toLowerCase()].includes(
    name.toLowerCase(),
  );
  return isIndex ? folder : folder + (textOf(fields.id) ?? plain(name));
}

function pagePath(route: string, fields: Fields): string {
  const { folder, name } = nameOf(route);
  return textOf(fields.slug) ?? posix.join('/', folder, name);
}

function postPath(route: string, fields: Fields): string {
  const path = pagePath(route, fields);
  const [, folder, date, name] = (fields.slug ? null : DATED_PATH.exec(path)) ?? [];
  return date ? `${date.replaceAll('-', '/')}/${folder}${name}`.replace(/\/$/, '') : path;
}

export const docusaurus: Generator = (project) => {
  const path = project.find(/^docusaurus\.config\./);
  if (!path) return undefined;
  const script = withoutComments(project.text(path));
  const plugin = (name: string, folder: string, base: string, pathOf: typeof docPath) => ({
    folder: setting(section(script, name), 'path') ?? folder,
    base: setting(section(script, name), 'routeBasePath') ?? base,
    isOn: !isSet(script, name, 'false'),
    takesTags: name !== 'pages' && setting(section(script, name), 'onInlineTags') !== 'throw',
    pathOf,
  });
  const docs = plugin('docs', 'docs', 'docs', docPath);
  const versions = project.text('versions.json').match(/(?<=")[^",\s]+(?=")/g) ?? [];
  const latest = setting(script, 'lastVersion') ?? versions[0] ?? 'current';
  const version = (name: string, folder: string, part: string) => ({
    ...docs,
    folder,
    base: name === latest ? docs.base : `${docs.base}/${part}`,
  });
  const plugins = [
    version('current', docs.folder, 'next'),
    ...versions.map((name) => version(name, `versioned_docs/version-${name}`, name)),
    plugin('blog', 'blog', 'blog', postPath),
    plugin('pages', 'src/pages', '', pagePath),
  ].filter(({ isOn }) => isOn);
  const pluginOf = (file: string) => plugins.find(({ folder }) => below(folder, file));
  const slash = isSet(script, 'trailingSlash', 'true') ? '/' : '';

  return {
    title: setting(script, 'title'),
    base: setting(script, 'baseUrl'),
    convention: { needsList: true },
    routeOf(file) {
      const folder = /\.mdx?$/.test(file) ? pluginOf(file)?.folder : undefined;
      const route = folder && below(folder, file);
      return route && !hasUnderscore(route) ? route : undefined;
    },
    place({ file, route, fields }) {
      const { base, pathOf, takesTags } = pluginOf(file) ?? docs;
      const url = posix.join('/', base, pathOf(route, fields), slash);
      return {
        url: isSet(script, 'trailingSlash', 'false') ? url.replace(/\/$/, '') : url,
        unpublished: isDraft(fields) ? DRAFT : isTrue(fields.unlisted) ? 'unlisted' : undefined,
        locked: takesTags ? undefined : 'Docusaurus takes no free tags here',
      };
    },
  };
};
