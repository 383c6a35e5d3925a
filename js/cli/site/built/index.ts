// What can be told of built HTML pages only by comparing them.
import type { Page } from '../page.js';
import { isList } from './lists.js';
import { tagsOf } from './tags.js';
import { siteNames, withOwnTitle } from './titles.js';
import { isBuilt } from './page.js';

/** A page that was built beside its Markdown source is the same page. */
function withoutCopies(pages: Page[]): Page[] {
  const stemOf = ({ file }: Page) => file.replace(/(?:\/index)?\.\w+$/, '');
  const sources = new Set(pages.filter(({ head }) => !head).map(stemOf));
  return pages.filter((page) => !page.head || !sources.has(stemOf(page)));
}

/** Settles each built page's title, tags and kind, and gives what they call their site. */
export function compareBuiltPages(all: Page[], configuredName: string[]) {
  const pages = withoutCopies(all);
  const built = pages.filter(isBuilt);
  const names = [...configuredName, ...siteNames(built)];
  for (const page of built) Object.assign(page, withOwnTitle(page, names));
  const [lists, tags] = [isList(built), tagsOf(built)];
  for (const page of built) {
    page.isList ||= lists(page);
    // The tags that a list shows are those of its entries.
    page.tags = page.isList ? [] : tags(page);
  }
  return { pages, names };
}
