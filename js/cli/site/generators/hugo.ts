import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Fields } from '../../../front-matter/index.js';
import { dateParts, isFuture, momentOf } from './dates.js';
import { below, filled, foldersOf, HTML, MARKDOWN, nameOf } from './paths.js';
import { DRAFT, FUTURE, INHERITS_TAGS, type Generator, type PageSource } from './profile.js';
import type { Project } from './project.js';
import {
  isDraft,
  isFalse,
  isTrue,
  listOf,
  tableOf,
  tablesOf,
  textOf,
  withLowerKeys,
} from './values.js';

const MAIN = /^(?:hugo|config)\.(?:toml|ya?ml|json)$/;
const DATED_NAME = /^(\d{4}-\d\d-\d\d)[-_ ]*(.*)/;

/** Hugo ignores the case of every key, in front matter too. */
function configurationOf(project: Project): Fields | undefined {
  const main = project.find(/^hugo\.(?:toml|ya?ml|json)$/) ?? project.find(MAIN);
  if (!main && !project.has('config/_default')) return undefined;
  const config = withLowerKeys(project.data(main));
  for (const folder of ['config/_default', 'config/production']) {
    for (const name of project.names(folder)) {
      const key = /^(\w+)\.(?:toml|ya?ml|json)$/.exec(name)?.[1]?.toLowerCase();
      if (!key) continue;
      const data = withLowerKeys(project.data(`${folder}/${name}`));
      Object.assign(config, MAIN.test(name) ? data : { [key]: data[key] ?? data });
    }
  }
  // Many programs keep a `config.json`.
  const hasContent = main !== 'config.json' && project.has('content');
  return config.baseurl || config.contentdir || hasContent ? config : undefined;
}

/** Where a file stands: its language, that language's settings, and its route without the language. */
function locate(config: Fields, file: string) {
  const languages = withLowerKeys(config.languages);
  const main = textOf(config.defaultcontentlanguage)?.toLowerCase() ?? 'en';
  const settingsOf = (code: string) => ({ ...config, ...withLowerKeys(languages[code]) });
  const [home] = [main, ...Object.keys(languages)]
    .map((code) => ({ code, content: textOf(settingsOf(code).contentdir) ?? 'content' }))
    .filter(({ content }) => below(content, file))
    .sort((a, b) => b.content.length - a.content.length);
  if (!home) return undefined;
  const { dir, name, ext } = posix.parse(below(home.content, file) ?? '');
  const suffix = posix.extname(name).slice(1).toLowerCase();
  const isSuffixed = suffix === main || Object.hasOwn(languages, suffix);
  const language = isSuffixed ? suffix : home.code;
  const isPrefixed = language !== main || isTrue(config.defaultcontentlanguageinsubdir);
  return {
    language,
    content: home.content,
    prefix: isPrefixed && Object.keys(languages).length > 0 ? language : '',
    settings: settingsOf(language),
    route: posix.join(dir, (isSuffixed ? posix.parse(name).name : name) + ext),
  };
}

type Location = NonNullable<ReturnType<typeof locate>>;

/** The fields that the configuration and the sections above a page hand down to it. */
function cascaded(sections: Fields[], { route, language, settings }: Location): Fields {
  const { folder, name } = nameOf(route, /^_?index$/);
  const page = {
    path: [`/${route}`, posix.join('/', folder, name)],
    kind: [/(?:^|\/)_index\./.test(route) ? 'section' : 'page'],
    lang: [language],
    environment: ['production'],
  };
  const applies = (rule: Fields) => {
    const target = withLowerKeys(rule._target ?? rule.target);
    return Object.entries(page).every(([key, values]) => {
      const glob = textOf(target[key]);
      return !glob || values.some((value) => picomatch.isMatch(value, glob, { nocase: true }));
    });
  };
  const rules = [settings, ...sections].flatMap(({ cascade }) => tablesOf(cascade).reverse());
  return Object.assign({}, ...rules.map(withLowerKeys).filter(applies)) as Fields;
}

function datesOf(fields: Fields, { route, settings }: Location) {
  const sources = withLowerKeys(settings.frontmatter);
  const [, named, slug] = DATED_NAME.exec(nameOf(route).name) ?? [];
  const first = (kind: string, usual: string[]) =>
    listOf(sources[kind] ?? ':default')
      .flatMap((key) => (key === ':default' || key === kind ? usual : key.toLowerCase()))
      .map((key) => (key === ':filename' ? named : fields[key]))
      .map((value) => momentOf(value, textOf(settings.timezone) ?? 'UTC'))
      .find(Boolean);
  const publication = ['publishdate', 'pubdate', 'published'];
  return {
    date: first('date', ['date', ...publication, 'lastmod', 'modified']),
    publication: first('publishdate', [...publication, 'date']),
    expiry: first('expirydate', ['expirydate', 'unpublishdate']),
    slug: listOf(sources.date).includes(':filename') ? slug : undefined,
  };
}

function whyUnpublished(fields: Fields, location: Location): string | undefined {
  const { settings, language } = location;
  const { publication, expiry } = datesOf(fields, location);
  if (isDraft(fields) && !isTrue(settings.builddrafts)) return DRAFT;
  if (isFuture(publication) && !isTrue(settings.buildfuture)) return FUTURE;
  if (expiry && !isFuture(expiry) && !isTrue(settings.buildexpired)) return 'expired';
  const isOff = isTrue(settings.disabled) || listOf(settings.disablelanguages).includes(language);
  return isOff ? 'disabled language' : undefined;
}

function isHeadless(fields: Fields): boolean {
  const { render, list } = withLowerKeys(fields.build ?? fields._build);
  const isNever = (value: unknown) => isFalse(value) || value === 'never';
  return isTrue(fields.headless) || isNever(render) || render === 'link' || isNever(list);
}

function urlized(path: string, settings: Fields): string {
  const plain = isTrue(settings.removepathaccents)
    ? path.normalize('NFD').replace(/\p{Mn}/gu, '')
    : path;
  const kept = plain.replace(/[^\p{L}\p{N}\p{M}\s./_#+~@-]/gu, '').trim();
  const hyphenated = kept.replace(/\s*-\s*|\s+/g, '-');
  return isTrue(settings.disablepathtolower) ? hyphenated : hyphenated.toLowerCase();
}

let isCurrent: boolean | undefined;

/** From 0.123 on, each space in a file's name gives a hyphen. Before, "a & b" had only one. */
function spelled(route: string): string {
  if (!/[^\p{L}\p{N}] | [^\p{L}\p{N}]/u.test(route)) return route;
  const version = () =>
    spawnSync('hugo', ['version'], { encoding: 'utf8', cwd: tmpdir() }).stdout ?? '';
  isCurrent ??= !(Number(/v0\.(\d+)/.exec(version())?.[1]) < 123);
  return isCurrent ? route.replaceAll(' ', '-') : route;
}

function addressOf(fields: Fields, location: Location, isList: boolean): string | undefined {
  const { route, prefix, settings } = location;
  const own = textOf(fields.url);
  if (own) {
    const path = own.startsWith('/') ? own : posix.join(prefix, own);
    return own.includes(':') ? undefined : posix.extname(path) ? path : `${path}/`;
  }
  const { folder, name } = nameOf(spelled(route), /^_?index$/);
  const { date, slug: namedSlug } = datesOf(fields, location);
  const slug = isList ? undefined : (textOf(fields.slug) ?? (namedSlug || undefined));
  const sections = isList ? posix.join(folder, name) : folder;
  const [section = ''] = sections.split('/');
  const permalinks = withLowerKeys(settings.permalinks);
  const patterns = isList
    ? withLowerKeys(permalinks.section)
    : { ...permalinks, ...withLowerKeys(permalinks.page) };
  const pattern = name && textOf(patterns[section.toLowerCase() || '/']);
  const title = textOf(fields.title) ?? '';
  const parts = dateParts(date);
  const path = pattern
    ? filled(pattern, {
        ...parts,
        ...{ section, sections, title, slug: slug ?? title },
        ...{ filename: name, slugorfilename: slug ?? name },
        ...{ contentbasename: name, slugorcontentbasename: slug ?? name },
        monthname: date?.clock.toLocaleString('en', { month: 'long', timeZone: 'UTC' }),
        ...{ 2006: parts.year, '06': parts.year?.slice(2), '01': parts.month, '02': parts.day },
      })
    : posix.join(folder, slug ?? name);
  if (path === undefined) return undefined;
  const stem = urlized(posix.join('/', prefix, path), settings).replace(/\/$/, '');
  if (pattern && HTML.test(stem)) return stem;
  const isUgly = isTrue(settings.uglyurls) || isTrue(tableOf(settings.uglyurls)[section]);
  return isUgly && !isList ? `${stem}.html` : `${stem}/`;
}

export const hugo: Generator = (project, field) => {
  const config = configurationOf(project);
  if (!config) return undefined;
  const ignored = listOf(config.ignorefiles).map((source) => new RegExp(source));

  /** The `index` or `_index` file of a folder of the content, in the page's language. */
  function indexOf(name: string, folder: string, { content, language }: Location) {
    const path = posix.join(content, folder);
    const named = (suffix: string) => new RegExp(`^${name}${suffix}\\.(?:md|markdown|html)$`, 'i');
    return project.find(named(`\\.${language}`), path) ?? project.find(named(''), path);
  }

  function routeOf(file: string): string | undefined {
    const location = (MARKDOWN.test(file) || HTML.test(file)) && locate(config ?? {}, file);
    if (!location || ignored.some((pattern) => pattern.test(`${project.root}/${file}`))) {
      return undefined;
    }
    // The other files in a leaf bundle are its resources.
    const { route } = location;
    const bundle = foldersOf(route).find((folder) => folder && indexOf('index', folder, location));
    const isResource = bundle && !/^index\.\w+$/i.test(below(bundle, route) ?? '');
    return isResource ? undefined : route;
  }

  async function place({ file, route, fields: own, hasTags }: PageSource) {
    const location = locate(config ?? {}, file) as Location;
    const indexes = foldersOf(route).map((folder) => indexOf('_index', folder, location));
    const sections = await Promise.all(
      indexes.map(async (path) => withLowerKeys(await project.frontMatter(path))),
    );
    const inherited = cascaded(sections, location);
    const fields = { ...inherited, ...withLowerKeys(own) };
    const isList = /(?:^|\/)_index\./.test(route);
    return {
      url: addressOf(fields, location, isList),
      hasOwnUrl: 'url' in fields,
      isList,
      // Older versions of Hugo drop a whole section with its index, and newer ones do not.
      unpublished: isHeadless(fields)
        ? 'headless or unlisted'
        : [fields, ...sections.slice(1)].map((of) => whyUnpublished(of, location)).find(Boolean),
      locked: !hasTags && field.toLowerCase() in inherited ? INHERITS_TAGS : undefined,
    };
  }

  return {
    title: config.title,
    base: config.baseurl,
    convention: { needsList: field === 'tags' },
    routeOf,
    place,
  };
};
