import { posix } from 'node:path';
import picomatch from 'picomatch';
import { below, foldersOf, nameOf } from './paths.js';
import { DRAFT, type Generator, type PageSource } from './profile.js';
import { isDraft, isFalse, isTrue, listOf, tableOf, tablesOf, textOf } from './values.js';

const DATED_NAME = /^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d))?\s?[-_]\s?(?=.)/;

/** Gives nothing for letters that Zola would spell in ASCII by its own tables. */
function slugified(name: string, strategy: unknown): string | undefined {
  if (strategy === 'off') return name;
  if (strategy === 'safe') return name.replace(/[<>:"/\\|?*]|[ .]+$/g, '');
  const plain = name.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  return /(?![a-z])\p{L}/u.test(plain) ? undefined : plain.match(/[a-z\d]+/g)?.join('-');
}

export const zola: Generator = (project, field) => {
  const path = project.find(/^zola\.toml$/) ?? project.find(/^config\.toml$/);
  const config = project.data(path);
  if (path !== 'zola.toml' && !('base_url' in config)) return undefined;
  const [languages, slugs] = [tableOf(config.languages), tableOf(config.slugify)];
  const isIgnored = picomatch(listOf(config.ignored_content), { bash: true, dot: true });

  async function place({ route, fields, hasFrontMatter }: PageSource) {
    if (!hasFrontMatter) return undefined;
    const suffix = /\.([\w-]+)\.md$/.exec(route)?.[1] ?? '';
    const language = Object.hasOwn(languages, suffix) ? suffix : '';
    const ending = language ? `.${language}.md` : '.md';
    const prefix = language === (config.default_language ?? 'en') ? '' : language;
    const { folder, name } = nameOf(`${route.slice(0, -ending.length)}.md`, /^_?index$/);
    const isList = posix.basename(route).startsWith('_index.');
    const sections = await Promise.all(
      foldersOf(posix.join(folder, name)).map((above) =>
        project.frontMatter(posix.join('content', above, `_index${ending}`)),
      ),
    );
    const stem = isTrue(slugs.paths_keep_dates) ? name : name.replace(DATED_NAME, '');
    const slug = isList ? name : slugified(textOf(fields.slug) ?? stem, slugs.paths);
    const own = isList ? undefined : textOf(fields.path);
    const order = textOf(sections.at(-1)?.sort_by) ?? '';
    const key = order === 'date' && DATED_NAME.test(name) ? name : fields[order];
    const isUnsorted = !isList && ['date', 'weight'].includes(order) && key === undefined;
    const { taxonomies } = prefix ? tableOf(languages[language]) : config;
    const hasTaxonomy = tablesOf(taxonomies).some((taxonomy) => taxonomy.name === field);
    const isRendered = !isFalse(fields.render) && !isUnsorted && !fields.redirect_to;
    return {
      url: own ? `${own}/` : slug === undefined ? undefined : `${prefix}/${folder}/${slug}/`,
      hasOwnUrl: own !== undefined,
      isList,
      unpublished: [fields, ...sections].some(isDraft)
        ? DRAFT
        : isRendered
          ? undefined
          : 'not rendered',
      locked: hasTaxonomy ? undefined : `no taxonomy "${field}" in ${path}`,
    };
  }

  return {
    title: config.title,
    base: config.base_url,
    convention: { isTaxonomy: true, needsList: true },
    routeOf: (file) =>
      file.endsWith('.md') &&
      !isIgnored(`${project.root}/${file}`) &&
      !isIgnored(file.replace('content/', ''))
        ? below('content', file)
        : undefined,
    place,
  };
};
