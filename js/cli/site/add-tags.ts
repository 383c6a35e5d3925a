import { replaceFile } from '../replace-file.js';
import { print, warn } from '../terminal.js';
import { countOf } from '../wording.js';
import { Omissions } from './omissions.js';
import type { Proposal } from './proposals.js';
import { problemWith, type ReadSettings } from './reading.js';
import { reviewOf } from './review.js';
import { taggedFile } from './tagged-file.js';

/** Writes the new tags into the sources, or in a dry run prints them. */
export async function addTags(
  proposals: Proposal[],
  convention: ReadSettings,
  isDry: boolean,
  fail: (problem: string) => void,
) {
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
  warn(`${isDry ? 'Would add' : 'Added'} tags to ${countOf(changed, 'file')}.`);
}
