// The cautious rules for a generator that has no profile, for a plain folder, and for built HTML.
import { posix } from 'node:path';
import { isFuture, momentOf } from './dates.js';
import { foldersOf, hasUnderscore, HTML, nameOf } from './paths.js';
import { DRAFT, FUTURE, type Profile, type PageSource } from './profile.js';
import type { Project } from './project.js';
import { isDraft, isFalse, isTrue, textOf, withLowerKeys } from './values.js';

/** A file that shows that some program builds the folder, and may not expect front matter. */
const BUILD_FILE =
  /^(?:package\.json|Gemfile|Makefile|book\.(?:toml|json)|\.nojekyll|\w*conf\.py|_?(?:config|quarto|toc)\.\w+|(?:mkdocs|hugo)\.\w+|[\w-]+\.config\.\w+|SUMMARY\.md)$/;
const NO_CONTENT =
  /^(?:public|dist|build|out|output|vendor|themes?|templates|scaffolds|archetypes|layouts)\//;
/** What Obsidian and its like keep among the notes. */
const NO_NOTE = /(?:^|\/)templates\/.*\.md$|\.excalidraw\.md$/i;
const REPOSITORY_FILE =
  /(?:^|\/)(?:readme|licen[cs]e|changelog|contributing|code_of_conduct)\.md$/i;

/** The HTML that a generator has built. Its addresses are exact. */
export const built: Profile = {
  routeOf: (file) => (HTML.test(file) ? file : undefined),
  place: ({ route }) => ({ url: route }),
};

function whyUnpublished({ route, fields }: PageSource): string | undefined {
  const { status, publish, permalink, date, pubdate, publishdate, ...flags } =
    withLowerKeys(fields);
  const isHeld = /^(?:draft|hidden|private|skip)$/i.test(textOf(status) ?? '');
  if (isDraft(fields) || isHeld || /(?:^|\/)_?drafts\//i.test(route)) return DRAFT;
  const isHidden = [flags.private, flags.hidden, flags.unlisted, flags.headless].some(isTrue);
  if (isHidden || isFalse(publish) || isFalse(permalink)) return 'unlisted';
  if ([date, pubdate, publishdate].some((value) => isFuture(momentOf(value)))) return FUTURE;
  const expiry = momentOf(flags.expirydate);
  return expiry && !isFuture(expiry) ? 'expired' : undefined;
}

/** `around` are the folders that hold the project. */
export function other(project: Project, around: Project[]): Profile {
  const isBuilt = (folder: string) => project.find(BUILD_FILE, folder) !== undefined;
  const isEnclosed = around.some((folder) => folder.find(BUILD_FILE));
  const isProject = isBuilt('') && !project.has('index.html');
  const content = isProject && ['source', 'content'].find((name) => project.has(name));
  return {
    title: project.data(project.find(/^_config\.yml$/)).title,
    routeOf(file) {
      const route = content ? file.replace(`${content}/`, '') : file;
      const isContent = content
        ? file.startsWith(`${content}/`)
        : !(isBuilt('') && NO_CONTENT.test(file));
      const isPartial = hasUnderscore(route.replace(/(?:^|\/)_(?:posts\/|drafts\/|index\.)/g, '/'));
      return isContent && !isPartial && !NO_NOTE.test(route) ? route : undefined;
    },
    place(source) {
      const { file, route, fields, hasFrontMatter } = source;
      if (!hasFrontMatter && HTML.test(route)) return { url: route };
      if (!hasFrontMatter && REPOSITORY_FILE.test(route)) return undefined;
      const { permalink, url, slug } = withLowerKeys(fields);
      // One with a template in it needs the generator to fill it in.
      const own = [permalink, url].map(textOf).find((path) => path && !/[{:]/.test(path));
      const { folder, name } = nameOf(route, /^_?index$/);
      const mayRejectBlock = isEnclosed || file.endsWith('.mdx') || foldersOf(file).some(isBuilt);
      return {
        url: own ?? `${folder.replace(/(?:^|\/)_posts\b/, '')}/${name && (textOf(slug) ?? name)}/`,
        hasOwnUrl: own !== undefined,
        unpublished: whyUnpublished(source),
        isList: posix.basename(route).startsWith('_index.'),
        locked:
          !hasFrontMatter && mayRejectBlock
            ? 'no front matter of YAML or TOML, under an unknown generator'
            : undefined,
      };
    },
  };
}
