// Works out the address at which a generator publishes a file.
import { posix } from 'node:path';

export interface Addressing {
  /** A path that the whole site stands under. */
  base: string;
  /** For Markdown pages that name no address of their own. */
  permalink?: string;
}

export const PLACEHOLDER = /:([a-z]+)/g;
export const PLACEHOLDERS = ['folder', 'slug', 'categories', 'year', 'month', 'day'];

const DATED_NAME = /^(\d{4}-\d\d-\d\d)-(.+)/;
const JEKYLL_POST = /(?:^|\/)_posts(?:\/.*)?$/;

const stringOf = (value: unknown) => (typeof value === 'string' && value.trim()) || undefined;

const encodedPath = (path: string) => path.split('/').map(encodeURIComponent).join('/');

function markdownPath(route: string, fields: Record<string, unknown>, permalink?: string): string {
  // One with a template in it needs the generator to fill it in.
  const own = [fields.permalink, fields.url].map(stringOf).find((url) => url && !/[{:]/.test(url));
  if (own) return encodeURI(own).replace(/%25(?=[\da-f]{2})/gi, '%');

  const { dir, name } = posix.parse(route);
  const { dir: folder, base: stem } = /^_?index$/.test(name)
    ? posix.parse(dir)
    : { dir, base: name };
  if (!stem) return '';
  const [, namedDate, undated] = DATED_NAME.exec(stem) ?? [];
  const isPost = namedDate !== undefined && JEKYLL_POST.test(folder);
  const template =
    permalink ?? (isPost ? ':folder/:categories/:year/:month/:day/:slug.html' : ':folder/:slug/');
  const date = fields.date instanceof Date ? fields.date.toISOString() : stringOf(fields.date);
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)/.exec(date ?? namedDate ?? '') ?? [];
  const categories = fields.categories ?? fields.category ?? [];
  const parts: Record<string, string | undefined> = {
    folder: folder.replace(JEKYLL_POST, ''),
    slug: stringOf(fields.slug) ?? (isPost || permalink ? undated : undefined) ?? stem,
    categories: (stringOf(categories)?.split(/\s+/) ?? [categories].flat().map(String))
      .join('/')
      .toLowerCase(),
    ...{ year, month, day },
  };
  return encodedPath(template.replace(PLACEHOLDER, (_, part: string) => parts[part] ?? ''));
}

/** Root-relative. `fields` is the front matter of a Markdown file. */
export function addressOf(
  route: string,
  fields: Record<string, unknown> | undefined,
  { base, permalink }: Addressing,
): string {
  const path = fields ? markdownPath(route, fields, permalink) : encodedPath(route);
  return posix.join('/', base, posix.join('/', path)).replace(/\/index\.html?$/, '/');
}
