import { describeFlags, UsageError, type Flags, type FlagValues } from '../flags.js';
import { EXTRACTION_FLAGS } from '../options.js';
import { PLACEHOLDERS } from './address.js';

const OUTPUT_FLAGS = {
  out: { value: 'FILE', short: 'o', help: 'the JSON file (default FOLDER/keylight.json), or -' },
  write: { help: 'add the new tags to the front matter of Markdown files' },
  'dry-run': { help: 'write nothing; print the tags that each file would gain, and why' },
} as const satisfies Flags;

const PAGE_FLAGS = {
  field: { value: 'KEY', help: 'the front matter field that holds tags (default tags)' },
  base: { value: 'PATH', help: 'the path before every address (default: as configured)' },
  permalink: { value: 'PATTERN', help: 'addresses of Markdown pages, such as /:year/:slug/' },
  exclude: { value: 'PATH', multiple: true, help: 'a file or folder in FOLDER to leave out' },
  encoding: { value: 'NAME', help: 'the encoding of the files, such as windows-1252' },
  all: { help: 'take drafts, redirects, tag lists and noindex pages too' },
} as const satisfies Flags;

const TAG_FLAGS = {
  ...(Object.fromEntries(
    Object.entries(EXTRACTION_FLAGS).filter(([name]) => name !== 'explain'),
  ) as Omit<typeof EXTRACTION_FLAGS, 'explain'>),
  top: { value: 'N', short: 'n', help: 'add no tag to a page that has this many (default 5)' },
  'min-score': { value: 'X', help: 'the least chance of an added tag; 0 fills every page' },
  'no-new-tags': { help: 'add only tags that the site already has' },
  style: { value: 'STYLE', help: 'tags (default), or phrases, as a reader would pick' },
} as const satisfies Flags;

const GENERAL_FLAGS = {
  jobs: { value: 'N', short: 'j', help: 'most threads that read files (default: all cores)' },
  help: { short: 'h', help: 'show this' },
} as const satisfies Flags;

export const FLAGS = { ...OUTPUT_FLAGS, ...PAGE_FLAGS, ...TAG_FLAGS, ...GENERAL_FLAGS };

export const HELP = `Usage: keylight site [OPTION]... FOLDER

Tags every page of a site, finds related pages, and writes them to a JSON file.
FOLDER holds Markdown sources or built HTML. Nothing leaves this machine.

Examples:
  keylight site _site
  keylight site content --dry-run
  keylight site content --out static/keylight.json --write

Output:
${describeFlags(OUTPUT_FLAGS)}

Pages:
${describeFlags(PAGE_FLAGS)}

Tags (a LIST has commas between its items):
${describeFlags(TAG_FLAGS)}

Other:
${describeFlags(GENERAL_FLAGS)}

Exit code: 0 if all was done, 1 if a page failed (the rest still run),
2 if the command was wrong.
`;

export function checkedPageFlags(values: FlagValues<typeof FLAGS>) {
  const { field = 'tags', base, permalink, all = false } = values;
  if (!/^[\w-]+$/.test(field)) throw new UsageError(`--field must be one word, not "${field}".`);
  if (/[:?#]/.test(base ?? ''))
    throw new UsageError(`--base must be a path such as /blog, not "${base}".`);
  const names = [...(permalink ?? ':slug').matchAll(/:([a-z_]+|\d+)/g)].map(
    ([, name = '']) => name,
  );
  if (!names.includes('slug') || names.some((name) => !PLACEHOLDERS.includes(name))) {
    throw new UsageError(`--permalink needs :slug, and knows only :${PLACEHOLDERS.join(', :')}.`);
  }
  return { field, base, permalink, all };
}
