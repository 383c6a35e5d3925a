// Makes a page of a file, by the rules of the site's generator.
import { decodeHTMLStrict } from 'entities/decode';
import type { Document } from 'keylight';
import { addressOf, pathBy } from './address.js';
import type { Head } from './built/head.js';
import { NO_PAGE, type PageFile } from './folder.js';
import { nameOf } from './generators/paths.js';
import type { Profile } from './generators/profile.js';
import { textOf, withLowerKeys } from './generators/values.js';
import type { Content } from './reading.js';

export interface PageSettings {
  /** A path that the whole site stands under. */
  base: string;
  /** For Markdown pages that name no address of their own. */
  permalink?: string;
  /** Take the pages that a site does not publish or list, too. */
  all: boolean;
}

export interface Page {
  path: string;
  file: string;
  /** Absent if only running the generator would tell. */
  url?: string;
  title: string;
  /** The tags that it already has, as it spells them. */
  tags: string[];
  body: Document;
  /** The title that ranking should count, if the body lacks it. */
  givenTitle?: string;
  /** A home page or a list of other pages. It gets no tags, and is related to none. */
  isList: boolean;
  declinesTags?: boolean;
  /** Why tags must not be written into it. */
  locked?: string;
  /** Only a built page has one. */
  head?: Head;
}

const ERROR_PAGE = /^(?:[a-z]{2}\/)?404(?:\/index)?\.\w+$/;
/** The lists that generators make of other pages. */
const BUILT_LIST = /(?:^|\/)(?:tags?|categor(?:y|ies)|page\/?\d+)\/.*\.html?$/;
const HOME = /^\/*(?:index\.html?)?$/;

export const isBuiltList = ({ route }: PageFile) => BUILT_LIST.test(route);

/** The page, or why the file is left out. */
export async function pageOf(
  found: PageFile,
  content: Content,
  profile: Profile,
  { base, permalink, all }: PageSettings,
): Promise<Page | string> {
  const { path, file, route } = found;
  const { body, heading, fields, tags, declinesTags, head } = content;
  const source = { ...content, file: found.source, route, hasTags: tags.length > 0 };
  const placement = await profile.place(source);
  if (!placement) return NO_PAGE;
  const unlisted =
    placement.unpublished ??
    (head?.isUnlisted || fields.redirect_to ? 'redirect or noindex' : undefined) ??
    (ERROR_PAGE.test(route) ? 'error page' : undefined);
  if (unlisted && !all) return unlisted;

  const usesPattern = permalink && !head && !placement.hasOwnUrl;
  const address = usesPattern ? pathBy(permalink, source) : placement.url;
  const givenTitle = textOf(withLowerKeys(fields).title);
  const title = givenTitle ?? heading;
  return {
    ...{ path, file, body, head, declinesTags },
    url: address === undefined ? undefined : addressOf(address, base),
    title: decodeHTMLStrict(title ?? (nameOf(route, /^_?index$/).name || '/')),
    givenTitle: givenTitle && decodeHTMLStrict(givenTitle),
    tags: [...new Set(tags)],
    isList: !!(placement.isList || content.hasLoop || HOME.test(address ?? file)),
    locked: found.isBorrowed ? 'link to a file that is no page' : placement.locked,
  };
}
