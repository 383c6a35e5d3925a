import { join } from 'node:path';
import type { Convention } from '../../front-matter/index.js';
import { parseFlags, threadsOf, UsageError, type FlagValues } from '../flags.js';
import { extractorOptionsOf, optionsOf } from '../options.js';
import { replaceFile } from '../replace-file.js';
import { print, warn } from '../terminal.js';
import { basePathOf } from './address.js';
import { compareBuiltPages } from './built/index.js';
import { tagAddresses } from './built/tags.js';
import { checkedPageFlags, FLAGS, HELP } from './flags.js';
import { findFiles } from './folder.js';
import { listOf } from './generators/values.js';
import { earlierIndex, saveIndex } from './index-file.js';
import { counted, Omissions } from './omissions.js';
import { isBuiltList, pageOf, type Page } from './page.js';
import { propose, type Proposal } from './proposals.js';
import { readFiles } from './read-site.js';
import { problemWith } from './reading.js';
import { reviewOf } from './review.js';
import { indexOf } from './site-index.js';
import { taggedFile } from './write-tags.js';

type Values = FlagValues<typeof FLAGS>;
type Fail = (problem: string) => void;

const EXACT_ADDRESSES = 'Run it on the built HTML, or give --permalink.';

async function readSite(folder: string, values: Values, fail: Fail) {
  const [{ field, ...flags }, threads] = [checkedPageFlags(values), threadsOf(values.jobs)];
  const leftOut = new Omissions();
  const { site, files, problems } = findFiles(folder, values.exclude ?? [], field, leftOut);
  problems.forEach(fail);
  const { profile, isVault } = site;
  const settings = { ...flags, base: flags.base ?? basePathOf(profile.base) };
  const convention: Convention = { field, splitsAtSpaces: isVault, ...profile.convention };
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

/** Writes the new tags into the sources, or in a dry run prints them. */
async function addTags(proposals: Proposal[], convention: Convention, isDry: boolean, fail: Fail) {
  const unchanged = new Omissions();
  let changed = 0;
  for (const proposal of proposals) {
    const { page, added } = proposal;
    const isSource = !page.head;
    if (isSource && page.isList && added.length === 0) unchanged.add('home or list', page.file);
    if (page.declinesTags) unchanged.add(`"${convention.field}" is turned off`, page.file);
    if (added.length === 0 || !(isSource || isDry)) continue;
    if (isSource && page.locked) {
      unchanged.add(page.locked, page.file);
      continue;
    }
    try {
      const tags = added.map(({ text }) => text);
      const bytes = isSource && (await taggedFile(page, tags, convention));
      if (isDry) await print(reviewOf(proposal));
      else if (bytes) replaceFile(page.path, bytes);
      changed++;
    } catch (cause) {
      fail(`${problemWith(page.path, cause)} No tags were added to it.`);
    }
  }
  unchanged.report(isDry ? 'Would not change' : 'Did not change', isDry);
  warn(`${isDry ? 'Would add' : 'Added'} tags to ${counted(changed, 'file')}.`);
}

export async function siteCommand(args: string[]): Promise<number> {
  const { values, operands } = parseFlags(args, FLAGS);
  if (values.help) return print(HELP).then(() => 0);
  const [folder] = operands;
  if (folder === undefined || operands.length > 1) {
    throw new UsageError('Name one folder: keylight site FOLDER.');
  }
  const options = { ...(await optionsOf(values)), ...(await extractorOptionsOf(values)) };
  let failures = 0;
  const fail: Fail = (problem) => {
    warn(problem);
    failures++;
  };
  const { site, pages, names, convention, tagAddress } = await readSite(folder, values, fail);
  if (pages.length === 0) throw new UsageError(`"${folder}" has no page to tag.`);
  if (values.write && pages.every(({ head }) => head)) {
    throw new UsageError(`--write needs Markdown sources, and "${folder}" has only HTML.`);
  }
  const [out, isDry] = [values.out ?? join(folder, 'keylight.json'), !!values['dry-run']];
  const earlier = isDry ? undefined : earlierIndex(out);

  const proposals = await propose(pages, site, names, options);
  for (const { page, error } of proposals) if (error) fail(problemWith(page.path, error));
  // The sources go first, since the command ends as soon as a reader of its output stops listening.
  if (values.write || isDry) await addTags(proposals, convention, isDry, fail);
  if (!isDry) {
    const index = indexOf(proposals, tagAddress, earlier);
    await saveIndex(index, out);
    const contents = `${counted(index.pages.length, 'page')} and ${counted(index.tags.length, 'tag')}`;
    if (out !== '-') warn(`${contents} are in "${out}".`);
  }
  return failures > 0 ? 1 : 0;
}
