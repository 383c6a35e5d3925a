// Finds the files of a site that may be pages.
import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { cannotRead, listFiles, type FoundFile } from '../files.js';
import { UsageError } from '../flags.js';

export interface SiteFile extends FoundFile {
  /** From the folder that was named, with forward slashes. */
  file: string;
  /** From the root of the site's content, which its address follows. */
  route: string;
}

const ENDINGS = ['.md', '.markdown', '.mdx', '.html', '.htm'];

/** By a file that marks a project's root: what in it is no page, and where its pages start. */
const PROJECTS = [
  { marker: /^(?:hugo|config|zola)\.(?:toml|ya?ml|json)$/, content: /^content\// },
  { marker: /^astro\.config\./, content: /^src\/(?:pages|content)\// },
  { marker: /^mkdocs\.ya?ml$/, content: /^docs\// },
];
const PROJECT_MARKER = /^(?:package\.json|Gemfile|_config\.yml)$/;
const PROJECT_OUTPUT = /^(?:public|dist|build|out|vendor)\//;
const TEMPLATES = /(?:^|\/)_(?:site|layouts|includes)\//;

function namesIn(folder: string): string[] {
  try {
    if (statSync(folder).isDirectory()) return readdirSync(folder);
  } catch (cause) {
    throw cannotRead(folder, cause);
  }
  throw new UsageError(`"${folder}" is a file. Name the folder that holds the site.`);
}

const isWithin = (file: string, part: string) =>
  `${file}/`.startsWith(join(part, '/').replaceAll(sep, '/'));

/** `excluded` holds paths from the folder. */
export function findPages(folder: string, excluded: string[]) {
  const names = namesIn(folder);
  const has = (marker: RegExp) => names.some((name) => marker.test(name));
  const { files, problems } = listFiles([folder], ENDINGS);
  const all = files.map((found) => ({
    ...found,
    file: relative(folder, found.path).replaceAll(sep, '/'),
  }));
  const content = PROJECTS.find(
    ({ marker, content }) => has(marker) && all.some(({ file }) => content.test(file)),
  )?.content;
  const isPosts = basename(resolve(folder)) === '_posts';
  const isProject = has(PROJECT_MARKER);
  const isPage = ({ file }: { file: string }) =>
    (content?.test(file) ?? !(isProject && PROJECT_OUTPUT.test(file))) &&
    !TEMPLATES.test(file) &&
    !excluded.some((part) => isWithin(file, part));

  // A file with several names is one page.
  const pages = new Map<string, SiteFile>();
  for (const found of all.filter(isPage)) {
    const { dev, ino } = statSync(found.path, { bigint: true });
    const identity = ino ? `${dev} ${ino}` : realpathSync(found.path);
    const route = (isPosts ? '_posts/' : '') + found.file.replace(content ?? '', '');
    const isLink = lstatSync(found.path).isSymbolicLink();
    if (!pages.has(identity) || !isLink) pages.set(identity, { ...found, route });
  }
  return {
    files: [...pages.values()],
    problems,
    leftOut: all.length - pages.size,
    isJekyll: has(/^_config\.yml$|^_posts$/) || isPosts,
  };
}
