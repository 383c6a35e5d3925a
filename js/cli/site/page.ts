// Reads one file as a page, on whichever thread.
import type { Document, Span } from 'keylight';
import { readDocument, type FileDocument } from 'keylight/read';
import { KeylightError, messageOf } from '../../error.js';
import { readBytes } from '../files.js';
import { addressOf, type Addressing } from './address.js';
import type { SiteFile } from './folder.js';
import { readFrontMatter, type Convention } from '../../front-matter/index.js';
import { headOf, type Head } from './html-head.js';

export interface PageSettings extends Addressing, Convention {
  /** Take the pages that a site does not publish or list, too. */
  all: boolean;
}

export interface Page {
  path: string;
  file: string;
  url: string;
  title: string;
  /** The tags that it already has. */
  tags: string[];
  document: Document;
  /** Only a built page has one. */
  head?: Head;
}

/** Neither, for a file that is left out. */
export interface Reading {
  page?: Page;
  problem?: string;
}

/** Error pages, and the lists that generators make of other pages. */
const NO_ARTICLE =
  /^404(?:\/index)?\.\w+$|(?:^|\/)(?:tags?|categor(?:y|ies)|page\/\d+)\/.*\.html?$/;

/** The title and the body alone, so that writing tags cannot change what the next run reads. */
function withoutFrontMatter({
  text,
  frontMatter,
  headings = [],
  skip = [],
}: FileDocument): Document {
  const body = text.slice(frontMatter?.end ?? 0).trimStart();
  const start = text.length - body.length;
  const title = headings.find(({ end }) => end <= start);
  const opening = title ? `${text.slice(title.start, title.end)}\n\n` : '';
  const shift = (at: number) => Math.max(at - start, 0) + opening.length;
  const moved = <T extends Span>(spans: T[]) =>
    spans
      .filter(({ end }) => end > start)
      .map((span) => ({ ...span, start: shift(span.start), end: shift(span.end) }));
  const titles = title ? [{ start: 0, end: title.end - title.start, level: 0 }] : [];
  return { text: opening + body, headings: [...titles, ...moved(headings)], skip: moved(skip) };
}

async function pageOf(found: SiteFile, settings: PageSettings): Promise<Page | undefined> {
  const { path, file, route } = found;
  if (!settings.all && NO_ARTICLE.test(route)) return undefined;
  const bytes = await readBytes(found);
  const source = await readDocument(bytes, { name: path });
  const document = withoutFrontMatter(source);
  if (source.format === 'html') {
    const head = headOf(bytes);
    if (!settings.all && head.isUnlisted) return undefined;
    const url = addressOf(route, undefined, settings);
    return { path, file, url, title: source.title ?? url, tags: head.tags, document, head };
  }
  const { fields, tags } = readFrontMatter(source, settings);
  const isDraft =
    fields.draft === true ||
    fields.published === false ||
    fields.permalink === false ||
    /(?:^|\/)_drafts\//.test(file);
  if (!settings.all && isDraft) return undefined;
  const url = addressOf(route, fields, settings);
  const title = typeof fields.title === 'string' ? fields.title.trim() : source.title;
  return { path, file, url, title: title || url, tags, document };
}

export function problemWith(path: string, cause: unknown): string {
  const message = messageOf(cause);
  return message.startsWith(`"${path}"`) ? message : `"${path}": ${message}`;
}

export async function readPage(found: SiteFile, settings: PageSettings): Promise<Reading> {
  try {
    return { page: await pageOf(found, settings) };
  } catch (cause) {
    const isEmpty = cause instanceof KeylightError && cause.code === 'empty-file';
    return isEmpty ? {} : { problem: problemWith(found.path, cause) };
  }
}
