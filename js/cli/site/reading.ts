// Reads one file of a site, on whichever thread. Nothing here depends on the generator.
import type { Document } from 'keylight';
import { readDocument, type FileDocument } from 'keylight/read';
import { KeylightError, messageOf } from '../../error.js';
import {
  isStandard,
  readFrontMatter,
  type Convention,
  type Fields,
} from '../../front-matter/index.js';
import { reopened } from '../../titled.js';
import { readBytes, type FoundFile } from '../files.js';
import { parseHead, type Head } from './built/head.js';
import { HTML } from './generators/paths.js';

export interface ReadSettings extends Convention {
  encoding?: string;
}

export interface Content {
  /** Without the front matter, so that writing tags cannot change what the next run reads. */
  body: Document;
  /** The title that the body has. */
  heading?: string;
  fields: Fields;
  hasFrontMatter: boolean;
  /** That front matter is YAML, from the file's first line on. */
  opensWithYaml?: boolean;
  tags: string[];
  /** Its front matter says `tags: false`. */
  declinesTags?: boolean;
  /** It is a template that loops over other pages. */
  hasLoop?: boolean;
  /** Only a built page has one. */
  head?: Head;
}

/** Neither, for a file without text. */
export interface ReadOutcome {
  content?: Content;
  problem?: string;
}

const FENCE = /^\uFEFF?(?:---|\+\+\+)/;
const LOOP =
  /^\s*(?:<[^>]*>\s*)*\{%-?\s*for \w+ in (?:site\.(?:posts|tags|categories)|collections|paginat)/m;
/** Where a loop is shown and not run. */
const QUOTED = /\{%-?\s*raw\b|^(?:```|~~~)/m;

export function problemWith(path: string, cause: unknown): string {
  const message = messageOf(cause);
  return message.startsWith(`"${path}"`) ? message : `"${path}": ${message}`;
}

const isEmpty = (cause: unknown) => cause instanceof KeylightError && cause.code === 'empty-file';

/** A file with front matter is read as Markdown, whatever follows the block. */
export const readSource = (source: Uint8Array | string, path: string, encoding?: string) =>
  readDocument(source, { name: HTML.test(path) ? `${path}.md` : path, encoding });

async function bodyOf(
  source: FileDocument,
  end: number,
  path: string,
): Promise<Document & { title?: string }> {
  const rest = source.text.slice(end).trimStart();
  if (!HTML.test(path)) {
    return { ...reopened(source, source.text.length - rest.length), title: source.title };
  }
  const html = `<body>${rest.replace(/\{%[^]{0,500}?%\}|\{\{[^]{0,500}?\}\}/g, ' ')}`;
  return readDocument(html, { name: path }).catch((cause: unknown) => {
    if (isEmpty(cause)) return { text: '' };
    throw cause;
  });
}

async function contentOf(found: FoundFile, settings: ReadSettings): Promise<Content> {
  const { path } = found;
  const bytes = await readBytes(found);
  if (HTML.test(path) && !FENCE.test(bytes.toString('utf8', 0, 6))) {
    const page = await readDocument(bytes, { name: path, encoding: settings.encoding });
    const [body, head] = [reopened(page, 0), parseHead(bytes)];
    return { body, heading: page.title, fields: {}, hasFrontMatter: false, tags: [], head };
  }
  const source = await readSource(bytes, path, settings.encoding);
  const { fields, tags, declinesTags, end } = readFrontMatter(source, settings);
  const body = await bodyOf(source, end, path);
  return {
    body,
    heading: body.title,
    ...{ fields, tags, declinesTags },
    hasFrontMatter: source.frontMatter !== undefined,
    opensWithYaml: isStandard(source) && source.frontMatter?.syntax === 'yaml',
    hasLoop: LOOP.test(source.text) && !QUOTED.test(source.text),
  };
}

export async function readFile(found: FoundFile, settings: ReadSettings): Promise<ReadOutcome> {
  try {
    return { content: await contentOf(found, settings) };
  } catch (cause) {
    return isEmpty(cause) ? {} : { problem: problemWith(found.path, cause) };
  }
}
