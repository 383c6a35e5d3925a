// Reads one file as a page, on whichever thread.
import type { Document } from 'keylight';
import { readDocument, type FileDocument } from 'keylight/read';
import { KeylightError, messageOf } from '../../error.js';
import { reopened, titled } from '../../titled.js';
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
function withoutFrontMatter(source: FileDocument): Document {
  const { text, frontMatter, headings = [] } = source;
  const start = text.length - text.slice(frontMatter?.end ?? 0).trimStart().length;
  const title = headings.find(({ end }) => end <= start);
  return titled(reopened(source, start), title && text.slice(title.start, title.end));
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
