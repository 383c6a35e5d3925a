// Reads a Markdown file's front matter, and adds tags to it by changing as little as can be.
import { isDeepStrictEqual } from 'node:util';
import type { FileDocument } from 'keylight/read';
import { messageOf } from '../../../error.js';
import type { Block, Convention } from './block.js';
import { parseToml } from './toml.js';
import { parseYaml } from './yaml.js';

export type { Convention };

type Markdown = Pick<FileDocument, 'text' | 'frontMatter'>;

const LINE_END = /\r\n|\r|\n/;
/** JSON, JavaScript, or a block that is misplaced or never closed. A second one would hide it. */
const OTHER_FRONT_MATTER = /^\s*(?:---|\+\+\+|;;;|\{\s*")/;

/** The lines between the fences. */
function bodyOf({ text, frontMatter }: Markdown) {
  if (!frontMatter) return { body: '', start: 0 };
  const block = text.slice(frontMatter.start, frontMatter.end - '---'.length);
  const opening = /^.*(?:\r\n|\r|\n)/.exec(block)?.[0].length ?? 0;
  return { body: block.slice(opening), start: frontMatter.start + opening };
}

function parse(body: string, { frontMatter }: Markdown, convention: Convention): Block {
  try {
    return (frontMatter?.syntax === 'toml' ? parseToml : parseYaml)(body, convention);
  } catch (cause) {
    throw new Error(`Its front matter is not valid: ${messageOf(cause)}.`, { cause });
  }
}

export function readFrontMatter(markdown: Markdown, convention: Convention): Block {
  return parse(bodyOf(markdown).body, markdown, convention);
}

/** The file's text with `tags` after those that it has. Throws rather than risk anything else. */
export function withTags(
  markdown: Markdown,
  tags: string[],
  convention: Convention,
  isAscii = false,
): string {
  const { text, frontMatter } = markdown;
  if (!frontMatter && OTHER_FRONT_MATTER.test(text)) {
    throw new Error('It starts like front matter, but not with a whole block of YAML or TOML.');
  }
  const lineEnd = LINE_END.exec(text)?.[0] ?? '\n';
  const { body, start } = bodyOf(markdown);
  const before = parse(body, markdown, convention);
  const edit = before.add(tags, { lineEnd, isAscii });
  const edited = body.slice(0, edit.start) + edit.text + body.slice(edit.end);

  const after = parse(edited, markdown, convention);
  const expected = [before.fields, [...before.tags, ...tags]];
  if (!isDeepStrictEqual([after.fields, after.tags], expected)) {
    throw new Error(
      `Its front matter would change elsewhere. Make "${convention.field}" a plain list in valid YAML or TOML.`,
    );
  }
  if (!frontMatter) return `---${lineEnd}${edited}---${lineEnd}${text}`;
  return text.slice(0, start) + edited + text.slice(start + body.length);
}
