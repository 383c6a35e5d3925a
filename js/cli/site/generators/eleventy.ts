import { posix } from 'node:path';
import slugify from '@sindresorhus/slugify';
import picomatch from 'picomatch';
import type { Fields } from '../../../front-matter/index.js';
import { below, foldersOf, nameOf } from './paths.js';
import { DRAFT, INHERITS_TAGS, type Generator, type PageSource } from './profile.js';
import type { Project } from './project.js';
import { isSet, section, setting, stringsAfter, withoutComments } from './script.js';
import { isDraft, isTrue, listOf, tableOf, textOf } from './values.js';

const CONFIGURATION = /^(?:\.eleventy|eleventy\.config)\.[cm]?[jt]s$/;
/** A tag puts a page in the collection of that name, from which sites build menus and feeds. */
const COLLECTIONS = ['all', 'nav', 'page', 'pages', 'post', 'posts'];
/** Stands for a permalink that a script works out. */
const COMPUTED = '{%';

/** The data files called `stem`, with what a script among them plainly sets. */
function dataOf(project: Project, stem: string): Fields {
  const existing = (endings: string[]) =>
    endings.filter((end) => project.has(stem + end)).map((end) => stem + end);
  const plain = existing(['.json', '.11tydata.json']).map((path) => project.data(path));
  const scripts = existing(['.11tydata.js', '.11tydata.cjs', '.11tydata.mjs']).map((path) => {
    const script = withoutComments(project.text(path));
    const literal = setting(script, 'permalink')?.replace('${', COMPUTED);
    const permalink = isSet(script, 'permalink', 'false') ? false : (literal ?? COMPUTED);
    return {
      ...(/\bpermalink\b/.test(script) && { permalink }),
      ...(isSet(script, 'draft', 'true') && { draft: true }),
      ...(isSet(script, 'tags') && { tags: stringsAfter(script, 'tags"?:\\s*\\[?') }),
    };
  });
  return Object.assign({}, ...plain, ...scripts) as Fields;
}

/** Fills in the usual variables and filters. Gives nothing for a template that needs more. */
function rendered(template: string, route: string, fields: Fields): string | undefined {
  const undated = (name: string) => name.replace(/^\d{4}-\d\d-\d\d-/, '');
  const { dir, name } = posix.parse(route);
  const variables: Fields = {
    ...fields,
    'page.fileSlug': undated(nameOf(route).name),
    'page.filePathStem': posix.join('/', dir, undated(name)),
  };
  const expression = /\{\{\s*([\w.]+)\s*(\|\s*slugify\s*)?\}\}/g;
  const path = template.replace(expression, (whole, variable: string, isSlug?: string) => {
    const value = textOf(variables[variable]);
    return value && isSlug ? slugify(value, { decamelize: false }) : (value ?? whole);
  });
  return /\{[{%]/.test(path) ? undefined : path;
}

export const eleventy: Generator = (project, field) => {
  const [path, manifest] = [project.find(CONFIGURATION), project.text('package.json')];
  if (!path && !project.has('.eleventyignore') && !manifest.includes('"@11ty/eleventy"')) {
    return undefined;
  }
  const script = withoutComments(project.text(path));
  const flag = (name: string) =>
    new RegExp(`eleventy[^"&]* --${name}[= ]([\\w./-]+)`).exec(manifest)?.[1];
  const folder = (name: string): string | undefined =>
    flag(name.toLowerCase()) ??
    setting(section(script, 'dir'), name.toLowerCase()) ??
    stringsAfter(script, `set${name}Directory\\(`)[0];
  const input = folder('Input') ?? '';
  const data = posix.join(input, folder('Data') ?? '_data');
  const isObscure =
    (!input && (isSet(script, 'input') || script.includes('setInputDirectory'))) ||
    project.find(/^permalink\./, data) !== undefined ||
    stringsAfter(script, 'addGlobalData\\(').includes('permalink');

  const lines = (file: string) =>
    project
      .text(file)
      .split('\n')
      .flatMap((line) => (/^\s*(?:[#!]|$)/.test(line) ? [] : posix.join(file, '..', line.trim())));
  const ignored = [
    ...[folder('Output') ?? '_site', data],
    ...[folder('Includes') ?? '_includes', ...listOf(folder('Layouts'))]
      .filter(Boolean)
      .map((name) => posix.join(input, name)),
    ...stringsAfter(script, '\\bignores\\.add\\('),
    ...['.eleventyignore', posix.join(input, '.eleventyignore')].flatMap(lines),
    ...(/setUseGitIgnore\(\s*false/.test(script) ? [] : lines('.gitignore')),
  ].map((glob) => posix.normalize(glob).replace(/\/$/, ''));
  const isIgnored = picomatch([...ignored, ...ignored.map((glob) => `${glob}/**`)], { dot: true });
  const reservedTags = [...COLLECTIONS];

  function place({ route, fields: own, hasTags }: PageSource) {
    const { dir, name } = posix.parse(route);
    const stems = foldersOf(route)
      .map((above) => posix.join(input, above))
      .map((above) => posix.join(above, posix.basename(above)));
    const layers = [...stems, posix.join(input, dir, name)].map((stem) => dataOf(project, stem));
    const inheritedTags = layers.flatMap((layer) => listOf(layer.tags));
    reservedTags.push(...inheritedTags.filter((tag) => !reservedTags.includes(tag)));
    const inherited = Object.assign({}, ...layers) as Fields;
    const fields = { ...inherited, ...own };
    const permalink = tableOf(fields.eleventyComputed).permalink ?? fields.permalink;
    const stem = name === 'index' || name === posix.basename(dir) ? dir : posix.join(dir, name);
    const usual = isObscure ? undefined : `${stem}/`;
    const isMerged = !/setDataDeepMerge\(\s*false/.test(script) && !(`override:${field}` in own);
    return {
      url: permalink ? rendered(textOf(permalink) ?? COMPUTED, route, fields) : usual,
      hasOwnUrl: /^[^{]+$/.test(textOf(own.permalink) ?? ''),
      unpublished: isDraft(fields) ? DRAFT : permalink === false ? 'no permalink' : undefined,
      isList: 'pagination' in fields || isTrue(fields.eleventyExcludeFromCollections),
      locked: !isMerged && !hasTags && field in inherited ? INHERITS_TAGS : undefined,
    };
  }

  return {
    base: flag('pathprefix') ?? setting(script, 'pathPrefix'),
    convention: { needsList: field === 'tags' },
    reservedTags,
    routeOf: (file) =>
      /\.(?:md|html)$/.test(file) && !isIgnored(file) ? below(input, file) : undefined,
    place,
  };
};
