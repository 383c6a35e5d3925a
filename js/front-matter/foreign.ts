// Reads the headers that are never written to: JavaScript, and lines of `Key: value`.
import { tagsInString, type Convention, type Fields } from './block.js';
import { parseYaml } from './yaml.js';

const OBJECT = /^\s*(?:---js|;;;)\s*\n([^]*?)\n(?:---|;;;)/;
/** As Pelican, MultiMarkdown, Logseq and, above a closing fence, Hexo write them. */
const KEY_LINES = /^(?:[\w-]+::?(?:[ \t].*)?\r?\n(?:[ \t]*(?:- | {2}).*\r?\n)*)+(?:---\r?\n)?/;
/** Without one of these, such lines may as well be the text's own. */
const USUAL_KEY = /^(?:title|date|tags|status|draft|published|slug|category|authors?)::?/im;
/** The first lines of a block that is unclosed, stands under a comment, or is a script. */
const ANY_BLOCK =
  /^\s*(?:<!--.*-->\s*)?(?:---|\+\+\+|;;;)\w*[ \t]*\r?\n((?:(?!---|\+\+\+).+\r?\n)*)/;
const DRAFT_MARK = /\b(?:draft["']?\s*[:=]\s*["']?true|published["']?\s*[:=]\s*["']?false)\b/i;

function readKeyLines(lines: string, convention: Convention) {
  const fields: Fields = {};
  for (const [, key = '', value = ''] of lines.matchAll(/^([\w-]+)::?(.*(?:\r?\n[ \t]*- .*)*)/gm)) {
    const items = value.split(/\r?\n[ \t]*- /).flatMap((item) => item.trim() || []);
    fields[key.toLowerCase()] = items.join(', ').replace(/^(["'])(.*)\1$/, '$2');
  }
  const list = (fields[convention.field.toLowerCase()] as string | undefined) ?? '';
  return { fields, tags: tagsInString(list.replace(/[[\]"]/g, ''), { field: convention.field }) };
}

/** The header at the start of `text`, if there is one, and where it ends. */
export function foreignHeader(text: string, convention: Convention) {
  const header = parsedHeader(text, convention);
  // However flawed the block is, its author meant to hold the page back.
  if (!DRAFT_MARK.test(ANY_BLOCK.exec(text)?.[1] ?? '')) return header;
  return { tags: [], end: 0, ...header, fields: { ...header?.fields, draft: true } };
}

function parsedHeader(text: string, convention: Convention) {
  const [whole, object = ''] = OBJECT.exec(text) ?? [];
  // YAML covers the plain objects of JavaScript.
  if (whole) return { ...parseYaml(object, convention), end: whole.length };
  const [lines = ''] = KEY_LINES.exec(text) ?? [];
  return USUAL_KEY.test(lines)
    ? { ...readKeyLines(lines, convention), end: lines.length }
    : undefined;
}
