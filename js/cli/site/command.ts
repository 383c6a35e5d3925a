import { join } from 'node:path';
import { parseFlags, UsageError } from '../flags.js';
import { extractorOptionsOf, optionsOf } from '../options.js';
import { print, warn } from '../terminal.js';
import { countOf } from '../wording.js';
import { addTags } from './add-tags.js';
import { FLAGS, HELP } from './flags.js';
import { gatherPages } from './gather.js';
import { earlierIndex, saveIndex } from './index-file.js';
import { propose } from './proposals.js';
import { problemWith } from './reading.js';
import { indexOf } from './site-index.js';

export async function siteCommand(args: string[]): Promise<number> {
  const { values, operands } = parseFlags(args, FLAGS);
  if (values.help) return print(HELP).then(() => 0);
  const [folder] = operands;
  if (folder === undefined || operands.length > 1) {
    throw new UsageError('Name one folder: keylight site FOLDER.');
  }
  const options = { ...(await optionsOf(values)), ...(await extractorOptionsOf(values)) };
  let failures = 0;
  const fail = (problem: string) => {
    warn(problem);
    failures++;
  };
  const { site, pages, names, convention, tagAddress } = await gatherPages(folder, values, fail);
  if (pages.length === 0) throw new UsageError(`"${folder}" has no page to tag.`);
  if (values.write && pages.every(({ head }) => head)) {
    throw new UsageError(`--write needs Markdown sources, and "${folder}" has only HTML.`);
  }
  const [out, isDry] = [values.out ?? join(folder, 'keylight.json'), !!values['dry-run']];
  const earlier = isDry ? undefined : earlierIndex(out);

  const proposals = await propose(pages, site, names, {
    ...options,
    newTags: !values['no-new-tags'],
  });
  for (const { page, error } of proposals) if (error) fail(problemWith(page.path, error));
  // The sources go first, since the command ends as soon as a reader of its output stops listening.
  if (values.write || isDry) await addTags(proposals, convention, isDry, fail);
  if (!isDry) {
    const index = indexOf(proposals, tagAddress, earlier);
    if (index.pages.length === 0) throw new Error('No address is known, so no JSON was written.');
    await saveIndex(index, out);
    const contents = `${countOf(index.pages.length, 'page')} and ${countOf(index.tags.length, 'tag')}`;
    if (out !== '-') warn(`${contents} are in "${out}".`);
  }
  return failures > 0 ? 1 : 0;
}
