// Adds tags to a Markdown file's front matter, by changing as little as can be.
import { isDeepStrictEqual } from 'node:util';
import type { Convention } from '../../front-matter/block.js';
import { bodyOf, parse, type Markdown } from '../../front-matter/index.js';

const LINE_END = /\r\n|\r|\n/;
/** JSON, JavaScript, or a block that is misplaced or never closed. A second one would hide it. */
const OTHER_FRONT_MATTER = /^\s*(?:---|\+\+\+|;;;|\{\s*")/;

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
