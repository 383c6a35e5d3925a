// Finds the project that a folder belongs to, and its generator.
import { realpathSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { astro } from './astro.js';
import { docusaurus } from './docusaurus.js';
import { eleventy } from './eleventy.js';
import { hugo } from './hugo.js';
import { jekyll } from './jekyll.js';
import { mkdocs } from './mkdocs.js';
import { built, other } from './other.js';
import { HTML } from './paths.js';
import type { Profile } from './profile.js';
import { Project } from './project.js';
import { zola } from './zola.js';

/** The first that knows a folder has it, so those with common marks come last. */
const GENERATORS = [zola, mkdocs, docusaurus, astro, hugo, eleventy, jekyll];

export interface Site {
  root: string;
  profile: Profile;
  /** No generator was recognised, so the addresses of Markdown files are a guess. */
  isUnknown: boolean;
  /** It lies in an Obsidian vault. */
  isVault: boolean;
}

export const pathFrom = (root: string, path: string) => relative(root, path).replaceAll(sep, '/');

/** The folder and those above it, as far as its repository reaches. */
function projectsAround(root: string): Project[] {
  const project = new Project(root);
  const isTop = project.has('.git') || dirname(root) === root;
  return [project, ...(isTop ? [] : projectsAround(dirname(root)))];
}

/** `files` are the Markdown and HTML files in `folder`, by their paths from it. */
export function siteAt(folder: string, files: string[], field: string): Site {
  const projects = projectsAround(realpathSync(folder));
  const [named, ...around] = projects as [Project, ...Project[]];
  const isVault = projects.some((project) => project.has('.obsidian'));
  const isConfigured = (project: Project) => project.find(/^_config\./) !== undefined;
  for (const [depth, project] of projects.entries()) {
    // A configuration further up says whose `_posts` these are.
    const isInner = !isConfigured(project) && projects.slice(depth + 1).some(isConfigured);
    let profile: Profile | undefined;
    for (const generator of GENERATORS) {
      if (generator !== jekyll || !isInner) profile ??= generator(project, field);
    }
    if (!profile) continue;
    const start = pathFrom(project.root, named.root);
    const isSource = (file: string) =>
      /\.md|\.markdown|_posts\//i.test(`${start}/${file}`) && profile.routeOf(`${start}/${file}`);
    if (depth === 0 || files.some(isSource)) {
      return { root: project.root, profile, isUnknown: false, isVault };
    }
    if (!files.some((file) => HTML.test(file))) break;
    const { title, base } = profile;
    return { root: named.root, profile: { ...built, title, base }, isUnknown: false, isVault };
  }
  return {
    root: named.root,
    profile: other(named, isVault ? [] : around),
    isUnknown: true,
    isVault,
  };
}
