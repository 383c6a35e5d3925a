import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  analyzeCollection,
  type AnalyzedDocument,
  type CollectionOptions,
} from 'keylight/collection';
import { parseFlags, threadsOf, UsageError } from '../flags.js';
import { extractorOptionsOf, optionsOf } from '../options.js';
import { ProgressBar } from '../progress.js';
import { print, printable, warn } from '../terminal.js';
import { configuredNames } from './configured-name.js';
import { checkedPageFlags, FLAGS, HELP } from './flags.js';
import { findPages } from './folder.js';
import type { Convention } from '../../front-matter/index.js';
import { problemWith, type Page } from './page.js';
import { readPages } from './read-site.js';
import { siteNames, withKeywords, withoutBuiltCopies } from './built-pages.js';
import { replaceFile } from '../replace-file.js';
import { indexOf, type SiteIndex } from './site-index.js';
import { writeTags } from './write-tags.js';

const TAGS_PER_PAGE = 5;

const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** No part of a longer name may be a tag. A name of one word may still be part of one. */
function withoutNames(options: CollectionOptions, names: string[]): CollectionOptions {
  const { ignore = [], stopWords = [] } = options;
  const longer = names.filter((name) => /\S\s+\S/.test(name));
  return { ...options, ignore: [...ignore, ...names], stopWords: [...stopWords, ...longer] };
}

async function analyze(pages: Page[], options: CollectionOptions): Promise<AnalyzedDocument[]> {
  const progress = new ProgressBar(pages.length);
  let shown = 0;
  const { documents } = await analyzeCollection(
    pages.map(({ file, document, tags }) => ({ id: file, input: document, tags })),
    {
      ...options,
      top: options.top ?? TAGS_PER_PAGE,
      onProgress(done) {
        progress.add(done - shown, done - shown);
        shown = done;
      },
    },
  ).finally(() => progress.stop());
  return documents;
}

async function save(index: SiteIndex, out: string): Promise<void> {
  const lines = JSON.stringify(index, null, 2).split('\n');
  const json = `${lines.map(printable).join('\n')}\n`;
  if (out === '-') return print(json);
  try {
    // A file left as it is does not wake a generator that watches the folder.
    const isFile = statSync(out, { throwIfNoEntry: false })?.isFile();
    if (isFile && readFileSync(out, 'utf8') === json) return;
    mkdirSync(dirname(out), { recursive: true });
    replaceFile(out, json);
  } catch (cause) {
    throw new Error(problemWith(out, cause), { cause });
  }
}

async function writeAll(pages: Page[], documents: AnalyzedDocument[], convention: Convention) {
  const problems: string[] = [];
  let written = 0;
  for (const [place, { path, tags: known, head }] of pages.entries()) {
    const added = documents[place]?.tags.flatMap(({ text, score }) => (score < 1 ? text : []));
    if (head || !added?.length) continue;
    try {
      await writeTags(path, { known, added }, convention);
      written++;
    } catch (cause) {
      problems.push(`${problemWith(path, cause)} No tags were added to it.`);
    }
  }
  return { written, problems };
}

export async function siteCommand(args: string[]): Promise<number> {
  const { values, operands } = parseFlags(args, FLAGS);
  if (values.help) return print(HELP).then(() => 0);
  const [folder] = operands;
  if (folder === undefined || operands.length > 1) {
    throw new UsageError('Name one folder: keylight site FOLDER.');
  }
  const [pageFlags, threads] = [checkedPageFlags(values), threadsOf(values.jobs)];
  const options = { ...(await optionsOf(values)), ...(await extractorOptionsOf(values)) };
  const found = findPages(folder, values.exclude ?? []);
  const settings = { ...pageFlags, splitsAtSpaces: found.isJekyll };
  const read = await readPages(found.files, settings, threads);
  const pages = withKeywords(withoutBuiltCopies(read.pages));
  let failures = 0;
  function report(problems: string[]): void {
    problems.forEach(warn);
    failures += problems.length;
  }
  report([...found.problems, ...read.problems]);
  const leftOut = found.leftOut + found.files.length - pages.length - read.problems.length;
  if (leftOut > 0) {
    warn(`Left out ${counted(leftOut, 'file')}, such as drafts, templates and tag lists.`);
  }
  if (pages.length === 0) throw new UsageError(`"${folder}" has no page to tag.`);
  if (values.write && pages.every(({ head }) => head)) {
    throw new UsageError(`--write needs Markdown sources, and "${folder}" has only HTML.`);
  }

  const names = [...configuredNames(folder), ...siteNames(pages)];
  const documents = await analyze(pages, withoutNames(options, names));
  report(
    pages.flatMap(({ path }, place) => {
      const error = documents[place]?.error;
      return error ? problemWith(path, error.message) : [];
    }),
  );
  const index = indexOf(pages, documents);
  const out = values.out ?? join(folder, 'keylight.json');
  await save(index, out);
  if (out !== '-') {
    warn(
      `${counted(pages.length, 'page')} and ${counted(index.tags.length, 'tag')} are in "${out}".`,
    );
  }
  if (values.write) {
    const { written, problems } = await writeAll(pages, documents, settings);
    report(problems);
    warn(`Added tags to ${counted(written, 'file')}.`);
  }
  return failures > 0 ? 1 : 0;
}
