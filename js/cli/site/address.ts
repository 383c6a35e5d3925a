// Turns what a profile says of a page into the address in the JSON file.
import { posix } from 'node:path';
import { dateParts, momentOf } from './generators/dates.js';
import { filled, nameOf } from './generators/paths.js';
import type { PageSource } from './generators/profile.js';
import { listOf, textOf, withLowerKeys } from './generators/values.js';

export const PLACEHOLDERS = ['folder', 'slug', 'categories', 'year', 'month', 'day'];

/** The path that `--permalink` gives a Markdown page. The home page stays at the root. */
export function pathBy(pattern: string, { route, fields }: PageSource): string | undefined {
  const { folder, name } = nameOf(route, /^_?index$/);
  if (!name) return '/';
  const { date, slug, categories, category } = withLowerKeys(fields);
  const [, namedDate, undated] = /^(\d{4}-\d\d-\d\d)-(.+)/.exec(name) ?? [];
  const { year = '', month = '', day = '' } = dateParts(momentOf(date ?? namedDate));
  return filled(pattern, {
    folder: folder.replace(/(?:^|\/)_posts(?:\/.*)?$/, ''),
    slug: textOf(slug) ?? undated ?? name,
    categories: (textOf(categories)?.split(/\s+/) ?? listOf(categories ?? category))
      .join('/')
      .toLowerCase(),
    ...{ year, month, day },
  });
}

/** The path of a site's configured address, such as `/blog` in `https://example.org/blog`. */
export const basePathOf = (base: unknown) => textOf(base)?.replace(/^(?:\w+:)?\/\/[^/]*/, '') ?? '';

/** Root-relative, and encoded as a browser would. What is encoded already stays so. */
export function addressOf(path: string, base: string): string {
  const whole = posix.join('/', base, posix.join('/', path)).replace(/\/index\.html?$/, '/');
  return encodeURI(whole)
    .replace(/%25(?=[\da-f]{2})/gi, '%')
    .replace(/[?#]/g, encodeURIComponent);
}
