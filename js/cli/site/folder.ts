// Finds the files of a site that may be pages.
import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import { cannotRead, listFiles, type FoundFile } from '../files.js';
import { UsageError } from '../flags.js';
import { pathFrom, siteAt } from './generators/index.js';
import type { Omissions } from './omissions.js';

export interface PageFile extends FoundFile {
  /** From the folder that was named, with forward slashes. */
  file: string;
  /** From the project's root. */
  source: string;
  /** From the root of the site's content. */
  route: string;
  /** It is a link to a file that is no page itself, such as the project's README. */
  isBorrowed: boolean;
}

export const ENDINGS = ['.md', '.markdown', '.mdx', '.html', '.htm'];

export const NO_PAGE = 'not a page of the site';

function checkFolder(folder: string): void {
  try {
    if (statSync(folder).isDirectory()) return;
  } catch (cause) {
    throw cannotRead(folder, cause);
  }
  throw new UsageError(`"${folder}" is a file. Name the folder that holds the site.`);
}

const isWithin = (file: string, part: string) =>
  `${file}/`.startsWith(join(part, '/').replaceAll(sep, '/'));

/** `excluded` holds paths from the folder. */
export function findFiles(folder: string, excluded: string[], field: string, leftOut: Omissions) {
  checkFolder(folder);
  const listing = listFiles([folder], ENDINGS);
  const all = listing.files.map((found) => ({ ...found, file: pathFrom(folder, found.path) }));
  const names = all.map(({ file }) => file);
  const site = siteAt(folder, names, field);
  const start = realpathSync(folder);

  // A file with several names is one page, under the name that is no link.
  const files = new Map<string, PageFile>();
  for (const found of all) {
    const source = pathFrom(site.root, join(start, found.file));
    const route = site.profile.routeOf(source);
    if (!route || excluded.some((part) => isWithin(found.file, part))) {
      leftOut.add(route ? 'excluded' : NO_PAGE, found.file);
      continue;
    }
    const target = pathFrom(site.root, realpathSync(found.path));
    if (target.startsWith('../') || isAbsolute(target)) {
      leftOut.add('link that leads out of the site', found.file);
      continue;
    }
    const { dev, ino } = statSync(found.path, { bigint: true });
    const identity = ino ? `${dev} ${ino}` : target;
    const isBorrowed = target !== source && !site.profile.routeOf(target);
    const rival = files.get(identity);
    if (rival) leftOut.add('second name of a page', (target === source ? rival : found).file);
    if (!rival || target === source) files.set(identity, { ...found, source, route, isBorrowed });
  }
  return { site, files: [...files.values()], problems: listing.problems };
}
