// The tags that built pages have, and the pages that list each tag.
import { slugOf } from '../../../embed/slug.js';
import { addressOf } from '../address.js';
import type { PageFile } from '../folder.js';
import { nameOf } from '../generators/paths.js';
import type { Page } from '../page.js';
import { isBuilt, targetOf, widespread, type BuiltPage } from './page.js';

/** A tag that more of the pages link to, outside their articles, is part of a cloud. */
const CLOUD_SHARE = 0.8;

/** Gives a page's tags: those that it declares or links to, or else its own keywords. */
export function tagsOf(pages: BuiltPage[]): (page: BuiltPage) => string[] {
  const loose = ({ head }: BuiltPage) =>
    head.tagLinks.flatMap(({ text, isInArticle }) => (isInArticle ? [] : text));
  const linking = pages.map(loose).filter((tags) => tags.length > 0);
  const cloud = widespread(linking, CLOUD_SHARE);
  const sitewide = widespread(pages.map(({ head }) => head.keywords));
  return (page) => {
    const { tags, tagLinks, keywords } = page.head;
    const inArticle = tagLinks.flatMap(({ text, isInArticle }) => (isInArticle ? text : []));
    // A page's own tag may stand in the cloud as well, and is then linked twice.
    const beside = loose(page).filter((tag, at, all) => !cloud.has(tag) || all.indexOf(tag) < at);
    const declared = [...tags, ...(inArticle.length > 0 ? inArticle : beside)];
    const own = declared.length > 0 ? declared : keywords.filter((word) => !sitewide.has(word));
    const isFirst = (tag: string, at: number) =>
      own.findIndex((other) => other.toLowerCase() === tag.toLowerCase()) === at;
    return own.filter(isFirst);
  };
}

/** Gives the address of the page that lists a tag, if that page is among `files`. */
export function tagAddresses(files: PageFile[], pages: Page[], base: string) {
  const existing = new Set(files.map(({ route }) => addressOf(route, base)));
  const bySlug = new Map<string, string>();
  for (const { route } of files.filter(({ route }) => route.endsWith('.html'))) {
    const { folder, name } = nameOf(route);
    const [slug, url] = [slugOf(name), addressOf(route, base)];
    // Of a tag's pages in several languages, the shortest address is the main language's.
    const isShortest = url.length < (bySlug.get(slug)?.length ?? Infinity);
    if (/(?:^|\/)tags?$/.test(folder) && isShortest) bySlug.set(slug, url);
  }
  const linked = new Map<string, string>();
  for (const page of pages.filter(isBuilt)) {
    for (const { text, href } of page.head.tagLinks) {
      const target = targetOf(href, page);
      if (target && existing.has(target)) linked.set(text, target);
    }
  }
  return (tag: string) => linked.get(tag) ?? bySlug.get(slugOf(tag));
}
