import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Fields } from '../../../front-matter/index.js';
import { dateParts, isFuture, momentIn, momentOf, type Moment } from './dates.js';
import { below, filled, foldersOf, HTML, MARKDOWN } from './paths.js';
import { DRAFT, FUTURE, INHERITS_TAGS, type Generator, type PageSource } from './profile.js';
import { isDraft, isTrue, listOf, tableOf, tablesOf, textOf } from './values.js';

const STYLES: Record<string, string | undefined> = {
  date: '/:categories/:year/:month/:day/:title:output_ext',
  pretty: '/:categories/:year/:month/:day/:title/',
  ordinal: '/:categories/:year/:y_day/:title:output_ext',
  weekdate: '/:categories/:year/W:week/:short_day/:title:output_ext',
  none: '/:categories/:title:output_ext',
};
const ALWAYS_EXCLUDED = [
  'gemfiles',
  'vendor/bundle/',
  'vendor/cache/',
  'vendor/gems/',
  'vendor/ruby/',
];
const DATED_NAME = /^(\d{4}-\d\d?-\d\d?)-(.*)/;
const LIST_LAYOUT = /^(?:home|archives?|tags?|categor(?:y|ies)|posts|search)$/;

const slugified = (text: string, apart = /[^\p{M}\p{L}\p{Nd}]+/gu) =>
  text.replace(apart, '-').replace(/^-|-$/g, '');

/** In Jekyll's patterns a star crosses folders, and any start of a path matches it. */
function matcherOf(patterns: string[]): (path: string) => boolean {
  const globs = patterns.map((pattern) => posix.join('/', pattern).slice(1)).filter(Boolean);
  const matches = picomatch(globs, { bash: true, dot: true });
  return (path) => globs.some((glob) => path.startsWith(glob)) || matches(path);
}

/** Ruby reads a YAML timestamp without an offset as UTC, and Jekyll shows it in the site's zone. */
function dateOf(value: unknown, zone?: string): Moment | undefined {
  const moment = momentOf(value, /:\d\d:\d\d$/.test(textOf(value) ?? '') ? 'UTC' : zone);
  return moment && momentIn(moment.time, zone);
}

/** The values of the configuration's `defaults` for a file. A narrower scope wins. */
function defaultsOf(config: Fields) {
  const rules = tablesOf(config.defaults).map(({ scope, values }) => {
    const [path = '', type] = [tableOf(scope).path, tableOf(scope).type].map(textOf);
    const covers = path ? matcherOf([path, `${path}/*`]) : () => true;
    return { covers, type, values: tableOf(values), rank: 2 * path.length + Number(!!type) };
  });
  rules.sort((a, b) => a.rank - b.rank);
  return (route: string, kind: string) => {
    const own = rules.filter(({ covers, type = kind }) => type === kind && covers(route));
    return Object.assign({}, ...own.map(({ values }) => values)) as Fields;
  };
}

function documentParts(path: string, fields: Fields, folders: string[], date?: Moment) {
  const { dir, name } = posix.parse(path);
  const slug = textOf(fields.slug) ?? DATED_NAME.exec(name)?.[2] ?? name;
  const several = textOf(fields.categories)?.split(/\s+/) ?? listOf(fields.categories);
  const categories = [...folders, ...several, ...listOf(fields.category)];
  const joined = (spell: (category: string) => string) =>
    [...new Set(categories.map((category) => spell(category).toLowerCase()))].join('/');
  const parts = dateParts(date);
  const clock = date?.clock ?? new Date(0);
  const dayOfYear = Math.floor((+clock - Date.UTC(clock.getUTCFullYear(), 0, 0)) / 86_400_000);
  return {
    ...parts,
    path: posix.join(dir, name),
    name: slugified(name).toLowerCase(),
    title: slugified(slug, /[^\p{M}\p{L}\p{Nd}._~!$&'()+,;=@]+/gu),
    slug: slugified(slug).toLowerCase(),
    categories: joined(String),
    slugified_categories: joined(slugified),
    short_year: parts.year?.slice(2),
    i_month: parts.month?.replace(/^0/, ''),
    i_day: parts.day?.replace(/^0/, ''),
    y_day: date && String(dayOfYear).padStart(3, '0'),
  };
}

export const jekyll: Generator = (project, field) => {
  const path = project.find(/^_config\.(?:ya?ml|toml)$/);
  // Hexo and Jupyter Book give their configuration the same name.
  const isAnothers = project.has('_toc.yml') || /"hexo"/.test(project.text('package.json'));
  const config = project.data(path);
  const isHexo = 'source_dir' in config || (project.has('source/_posts') && !config.source);
  if (!(path ?? project.has('_posts')) || isAnothers || isHexo) return undefined;

  const output = `${textOf(config.destination) ?? '_site'}/`;
  const isExcluded = matcherOf([...listOf(config.exclude), ...ALWAYS_EXCLUDED, output]);
  const isIncluded = matcherOf(listOf(config.include));
  const [collections, defaults] = [tableOf(config.collections), defaultsOf(config)];
  const [style = 'date', zone] = [config.permalink, config.timezone].map(textOf);
  const postPattern = STYLES[style] ?? style;
  const suffix = /\/$|:output_ext$/.exec(postPattern)?.[0] ?? '';

  /** The collection that a file is in, the folders above that, and its path within. */
  function locate(route: string) {
    const inner = below(textOf(config.collections_dir) ?? '', route) ?? '';
    const [, above = '', kind = '', path = ''] = /^(?:(.*?)\/)??_([^/]+)\/(.*)/.exec(inner) ?? [];
    const isPost = kind === 'posts' || kind === 'drafts';
    const isOutput = !above && isTrue(tableOf(collections[kind]).output);
    return isPost || isOutput
      ? { kind, isPost, path, above }
      : { kind: 'pages', isPost, path: route, above: '' };
  }

  function routeOf(file: string): string | undefined {
    const route = below(textOf(config.source) ?? '', file);
    if (!route || !(MARKDOWN.test(route) || HTML.test(route))) return undefined;
    const { path, above } = locate(route);
    const isSpecial = `${above}/${path}`
      .split('/')
      .some((name) => /^[_#~]/.test(name) && !isIncluded(name));
    const isOut = [...foldersOf(route).slice(1), route].some(isExcluded);
    return (isSpecial || isOut) && !listOf(config.include).includes(route) ? undefined : route;
  }

  function place({ route, fields: own, opensWithYaml, hasTags }: PageSource) {
    const { kind, isPost, path, above } = locate(route);
    // Any other file without front matter is copied as it is.
    if (!opensWithYaml && !isPost) return HTML.test(route) ? { url: route } : undefined;
    const inherited = defaults(route, kind);
    const fields = { ...inherited, ...own };
    const { dir, name } = posix.parse(path);
    const named = DATED_NAME.exec(name)?.[1];
    const date = kind === 'pages' ? undefined : dateOf(fields.date ?? named, zone);
    const pattern =
      textOf(fields.permalink) ??
      textOf(tableOf(collections[kind]).permalink) ??
      (isPost ? postPattern : undefined) ??
      (kind !== 'pages' ? `/:collection/:path${suffix}` : undefined) ??
      (name === 'index' ? '/:path/' : `/:path/:basename${suffix}`);
    const parts =
      kind === 'pages'
        ? { path: dir, basename: name }
        : documentParts(path, fields, above ? above.split('/') : [], date);
    const reasons = [
      (kind === 'drafts' || (isDraft(fields) && !isTrue(config.unpublished))) && DRAFT,
      isPost && !named && 'post without a date in its name',
      isFuture(date) && !isTrue(config.future) && FUTURE,
    ];
    const inheritsTags = field in inherited || 'tag' in inherited;
    return {
      url: filled(pattern, { ...parts, collection: kind, output_ext: '.html' }),
      hasOwnUrl: 'permalink' in own,
      unpublished: reasons.find((reason) => typeof reason === 'string'),
      isList: !isPost && LIST_LAYOUT.test(textOf(fields.layout) ?? ''),
      locked: inheritsTags && !hasTags ? INHERITS_TAGS : undefined,
    };
  }

  const convention = field === 'tags' ? { singular: 'tag', needsList: true } : {};
  return {
    title: config.title,
    base: config.baseurl,
    convention: { ...convention, splitsAtSpaces: true },
    routeOf,
    place,
  };
};
