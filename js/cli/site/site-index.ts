// The JSON file that templates and <keylight-tags> read.
import type { AnalyzedDocument } from 'keylight/collection';
import { slugOf } from '../../embed/slug.js';
import type { Page } from './page.js';

export interface SiteIndex {
  version: 1;
  pages: {
    url: string;
    file: string;
    title: string;
    tags: string[];
    related: { url: string; title: string }[];
  }[];
  tags: { text: string; slug: string; urls: string[] }[];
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

/** `documents` are the analyses of `pages`, in order, with files for ids. */
export function indexOf(pages: Page[], documents: AnalyzedDocument[]): SiteIndex {
  const links = new Map(pages.map(({ file, url, title }) => [file, { url, title }]));
  const urlsByTag = new Map<string, string[]>();
  const entries = pages.map(({ url, file, title, tags: known }, place) => {
    const { tags: found, related, error } = documents[place] as AnalyzedDocument;
    const tags = error ? [...new Set(known)] : found.map(({ text }) => text);
    for (const tag of tags) {
      if (!urlsByTag.has(tag)) urlsByTag.set(tag, []);
      urlsByTag.get(tag)?.push(url);
    }
    return { url, file, title, tags, related: related.flatMap(({ id }) => links.get(id) ?? []) };
  });
  const tags = withSlugs(urlsByTag);
  tags.sort((a, b) => b.urls.length - a.urls.length || byText(a.text, b.text));
  return { version: 1, pages: entries, tags };
}
