// Adds tags to a Markdown file's front matter, by changing as little as can be.
import { isDeepStrictEqual } from 'node:util';
import type { Convention } from '../../front-matter/block.js';
import { bodyOf, isStandard, parse, type Markdown } from '../../front-matter/index.js';

const LINE_END = /\r\n|\r|\n/;
/**
 * How other headers start: JSON, JavaScript, a misplaced or unclosed block, lines of `Key: value`,
 * and those of Pandoc, Org, Nikola and MDX. A block above one would hide it from its generator.
 */
const OTHER_HEADER =
  /^\s*(?:(?:<!--.*-->\s*)?(?:---|\+\+\+)|;;;|\{\s*"|"?[\w-]+"?\s*(?:::?|=)(?:\s|$)|:\w+: |% |#\+|<!--\s*\.\.|export )/;

/** The file's text with `tags` after those that it has. Throws rather than risk anything else. */
export function withTags(markdown: Markdown, tags: string[], convention: Convention): string {
  const { text, frontMatter } = markdown;
  if (!isStandard(markdown) && (frontMatter || OTHER_HEADER.test(text))) {
    throw new Error('It starts with a header, but not with front matter of YAML or TOML.');
  }
  const lineEnd = LINE_END.exec(text)?.[0] ?? '\n';
  const { body, start } = bodyOf(markdown);
  const before = parse(body, markdown, convention);
  const edit = before.add(tags, lineEnd);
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
