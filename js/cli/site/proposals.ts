// Asks for each page's new tags and related pages.
import { analyzeCollection, type CollectionOptions, type Tag } from 'keylight/collection';
import { titled } from '../../titled.js';
import { ProgressBar } from '../progress.js';
import type { Site } from './generators/index.js';
import type { Page } from './page.js';

export interface Proposal {
  page: Page;
  /** Best first. */
  added: Tag[];
  related: Page[];
  /** Why the page could not be analysed. */
  error?: string;
}

const TAGS_PER_PAGE = 5;

/** No part of a longer name may be a tag. A name of one word may still be part of one. */
function withoutNames(options: CollectionOptions, names: string[]): CollectionOptions {
  const { ignore = [], stopWords = [] } = options;
  const longer = names.filter((name) => /\S\s+\S/.test(name));
  return { ...options, ignore: [...ignore, ...names], stopWords: [...stopWords, ...longer] };
}

/** Obsidian's tags have no spaces or marks, and are more than digits. */
function inVault(tag: Tag): Tag[] {
  const text = tag.text.replace(/\s+/g, '-');
  return /^[\p{L}\p{M}\p{N}_/-]+$/u.test(text) && /\D/.test(text) ? [{ ...tag, text }] : [];
}

/** Generators put "C++" at the address of "C", and some then fail. A new tag must not cause that. */
function hasFreeAddress(pages: Page[]): (tag: Tag) => boolean {
  const keyOf = (text: string) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim();
  const existing = new Set(pages.flatMap(({ tags }) => tags));
  const owners = new Map([...existing].map((text) => [keyOf(text), text]));
  return ({ text }) => {
    if (!owners.has(keyOf(text))) owners.set(keyOf(text), text);
    return existing.has(text) || owners.get(keyOf(text)) === text;
  };
}

/** One proposal for each page, in order. `names` are what the site calls itself. */
export async function propose(
  pages: Page[],
  { profile, isVault }: Site,
  names: string[],
  options: CollectionOptions,
): Promise<Proposal[]> {
  // A home page with no other page is the site's article.
  const isAlone = ({ file }: Page) => pages.length === 1 && !file.includes('_index.');
  const articles = pages.filter((page) => !page.isList || isAlone(page));
  const progress = new ProgressBar(articles.length);
  let shown = 0;
  const { documents } = await analyzeCollection(
    articles.map(({ file, body, givenTitle, tags }) => ({
      id: file,
      input: titled(body, givenTitle),
      tags,
    })),
    {
      ...withoutNames(options, [...names, ...(profile.reservedTags ?? [])]),
      top: options.top ?? TAGS_PER_PAGE,
      onProgress(done) {
        progress.add(done - shown, done - shown);
        shown = done;
      },
    },
  ).finally(() => progress.stop());

  const analyses = new Map(documents.map((document) => [document.id, document]));
  const byFile = new Map(pages.map((page) => [page.file, page]));
  const isFree = hasFreeAddress(pages);
  return pages.map((page) => {
    const { tags = [], related = [], error } = analyses.get(page.file) ?? {};
    const proposed = page.declinesTags ? [] : tags.filter(({ score }) => score < 1);
    return {
      page,
      added: (isVault ? proposed.flatMap(inVault) : proposed).filter(isFree),
      related: related.flatMap(({ id }) => byFile.get(id) ?? []),
      error: error?.message,
    };
  });
}
