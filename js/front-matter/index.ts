// Reads the fields and tags of a Markdown file's front matter.
import type { FileDocument } from 'keylight/read';
import { messageOf } from '../error.js';
import type { Block, Convention } from './block.js';
import { parseToml } from './toml.js';
import { parseYaml } from './yaml.js';

export type { Convention };

export type Markdown = Pick<FileDocument, 'text' | 'frontMatter'>;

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

export function readFrontMatter(markdown: Markdown, convention: Convention): Block {
  return parse(bodyOf(markdown).body, markdown, convention);
}
