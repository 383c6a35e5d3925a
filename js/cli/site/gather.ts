// Finds, reads and places the pages of a site, and says what it left out.
import { threadsOf, type FlagValues } from '../flags.js';
import { warn } from '../terminal.js';
import { basePathOf } from './address.js';
import { compareBuiltPages } from './built/index.js';
import { tagAddresses } from './built/tags.js';
import { checkedPageFlags, type FLAGS } from './flags.js';
import { findFiles } from './folder.js';
import { listOf } from './generators/values.js';
import { Omissions } from './omissions.js';
import { isBuiltList, pageOf, type Page } from './page.js';
import { readFiles } from './read-site.js';
import { problemWith, type ReadSettings } from './reading.js';

const EXACT_ADDRESSES = 'Run it on the built HTML, or give --permalink.';

/** `fail` is told of each file that cannot be read. */
export async function gatherPages(
  folder: string,
  values: FlagValues<typeof FLAGS>,
  fail: (problem: string) => void,
) {
  const [{ field, ...flags }, threads] = [checkedPageFlags(values), threadsOf(values.jobs)];
  const leftOut = new Omissions();
  const { site, files, problems } = findFiles(folder, values.exclude ?? [], field, leftOut);
  problems.forEach(fail);
  const { profile, isVault } = site;
  const settings = { ...flags, base: flags.base ?? basePathOf(profile.base) };
  const convention: ReadSettings = {
    field,
    encoding: values.encoding,
    splitsAtSpaces: isVault,
    ...profile.convention,
  };
  const wanted = files.filter((file) => flags.all || !isBuiltList(file));
  for (const { file } of files.filter((file) => !flags.all && isBuiltList(file))) {
    leftOut.add('list of a tag, a category or older posts', file);
  }
  const read: Page[] = [];
  await readFiles(wanted, convention, threads, async ({ content, problem }, file) => {
    try {
      if (problem) return fail(problem);
      const page = content ? await pageOf(file, content, profile, settings) : 'empty';
      if (typeof page === 'string') leftOut.add(page, file.file);
      else read.push(page);
    } catch (cause) {
      fail(problemWith(file.path, cause));
    }
  });
  const { pages, names } = compareBuiltPages(read, listOf(profile.title));
  for (const { url, file } of pages) {
    if (url === undefined) leftOut.add(`address set by code. ${EXACT_ADDRESSES}`, file);
  }
  leftOut.report('Left out', !!values['dry-run']);
  if (site.isUnknown && !flags.permalink && pages.some(({ head }) => !head)) {
    warn(`No generator was recognised, so addresses follow file names. ${EXACT_ADDRESSES}`);
  }
  return { site, pages, names, convention, tagAddress: tagAddresses(files, pages, settings.base) };
}
