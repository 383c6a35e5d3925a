// The JSON file that templates and <keylight-tags> read.
import { slugOf } from '../../embed/slug.js';
import type { Proposal } from './proposals.js';

export interface SiteIndex {
  version: 1;
  pages: {
    url: string;
    file: string;
    title: string;
    tags: string[];
    /** Those of its tags that Keylight proposed. Absent in the files of release 0.1.0. */
    added?: string[];
    related: { url: string; title: string }[];
  }[];
  /** `url` is the page that lists the tag, where one is known to exist. */
  tags: { text: string; slug: string; url?: string; urls: string[] }[];
}

const byText = (a: string, b: string) => (a < b ? -1 : Number(a > b));

/** The shortest tag has the first claim on a slug, whatever the pages' order, so a new page seldom moves an address. */
function withSlugs(urlsByTag: Map<string, string[]>): SiteIndex['tags'] {
  const taken = new Set<string>();
  const numbers = new Map<string, number>();
  const tags = [...urlsByTag].sort(([a], [b]) => a.length - b.length || byText(a, b));
  return tags.map(([text, urls]) => {
    const plain = slugOf(text);
    let slug = plain;
    while (taken.has(slug)) {
      numbers.set(plain, (numbers.get(plain) ?? 1) + 1);
      slug = `${plain}-${numbers.get(plain)}`;
    }
    taken.add(slug);
    return { text, slug, urls };
  });
}

/** A tag that `earlier` marks as added keeps its mark once it has been written into its page. */
export function indexOf(
  proposals: Proposal[],
  tagAddress: (tag: string) => string | undefined,
  earlier?: SiteIndex,
): SiteIndex {
  const addedEarlier = new Map(earlier?.pages.map(({ file, added }) => [file, added]));
  const urlsByTag = new Map<string, string[]>();
  const entries = proposals.flatMap(({ page, added: proposed, related }) => {
    const { url, file, title } = page;
    if (url === undefined) return [];
    const tags = [...page.tags, ...proposed.map(({ text }) => text)];
    for (const tag of tags) {
      if (!urlsByTag.has(tag)) urlsByTag.set(tag, []);
      urlsByTag.get(tag)?.push(url);
    }
    const isAdded = (tag: string) =>
      !page.tags.includes(tag) || addedEarlier.get(file)?.includes(tag);
    const links = related.flatMap(({ url, title }) => (url === undefined ? [] : { url, title }));
    return { url, file, title, tags, added: tags.filter(isAdded), related: links };
  });
  const tags = withSlugs(urlsByTag).map((tag) => ({ ...tag, url: tagAddress(tag.text) }));
  tags.sort((a, b) => b.urls.length - a.urls.length || byText(a.text, b.text));
  return { version: 1, pages: entries, tags };
}
