// Builds small projects for the tests of generators.
import assert from 'node:assert/strict';
import { POSTS } from '../collection/posts.js';

const BODIES = Object.values(POSTS);

/** Stands for a page's text, which `filesOf` fills in. */
const TEXT = '<text>';

export const yaml = (...lines) => `---\n${lines.map((line) => `${line}\n`).join('')}---\n${TEXT}`;
export const toml = (...lines) => yaml(...lines).replaceAll('---\n', '+++\n');
export const bare = TEXT;

/** Each page's text ends in a mark, by which its source can be told from what is built of it. */
export function filesOf(project) {
  const withText = ([path, content], place) => [
    path,
    content.replace(TEXT, `${BODIES[place % BODIES.length]}\n\n<!-- source ${place} -->\n`),
  ];
  return Object.fromEntries(Object.entries(project).map(withText));
}

export function indexIn({ run }, folder = '.', ...flags) {
  const { status, stdout, stderr } = run(['site', folder, '-o', '-', ...flags]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

/** By file, the address in the JSON. */
export const addressesIn = (...args) =>
  Object.fromEntries(
    indexIn(...args).pages.map(({ file, url }) => [file, decodeURIComponent(url)]),
  );
