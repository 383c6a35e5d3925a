// Reads the fields and tags of a Markdown file's front matter.
import type { FileDocument } from 'keylight/read';
import { messageOf } from '../error.js';
import type { Block, Convention, Fields } from './block.js';
import { foreignHeader } from './foreign.js';
import { parseToml, tomlData } from './toml.js';
import { parseYaml, yamlData } from './yaml.js';

export type { Convention, Fields };

export type Markdown = Pick<FileDocument, 'text' | 'frontMatter'>;

/** Whether YAML or TOML stands at the very start of the file, where every generator looks for it. */
export const isStandard = ({ text, frontMatter }: Markdown) =>
  frontMatter !== undefined &&
  frontMatter.syntax !== 'json' &&
  /^\uFEFF?$/.test(text.slice(0, frontMatter.start));

/** The lines between the fences. */
export function bodyOf({ text, frontMatter }: Markdown) {
  if (!frontMatter) return { body: '', start: 0 };
  const block = text.slice(frontMatter.start, frontMatter.end - '---'.length);
  const opening = /^.*(?:\r\n|\r|\n)/.exec(block)?.[0].length ?? 0;
  return { body: block.slice(opening), start: frontMatter.start + opening };
}

export function parse(body: string, { frontMatter }: Markdown, convention: Convention): Block {
  try {
    return (frontMatter?.syntax === 'toml' ? parseToml : parseYaml)(body, convention);
  } catch (cause) {
    throw new Error(`Its front matter is not valid: ${messageOf(cause)}.`, { cause });
  }
}

/** What the file's header says, in whichever syntax, and where the header ends. */
export function readFrontMatter(
  markdown: Markdown,
  convention: Convention,
): Omit<Block, 'add'> & { end: number } {
  const { text, frontMatter } = markdown;
  if (!frontMatter) return foreignHeader(text, convention) ?? { fields: {}, tags: [], end: 0 };
  const { start, end } = frontMatter;
  const body = text[start] === '{' ? text.slice(start, end) : bodyOf(markdown).body;
  return { ...parse(body, markdown, convention), end };
}

/** A whole file of settings. YAML covers JSON. */
export const parseData = (text: string, syntax: 'toml' | 'yaml'): Fields =>
  syntax === 'toml' ? tomlData(text) : yamlData(text);
