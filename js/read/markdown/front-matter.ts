// Finds front matter and the place of its title. A parser would refuse flaws that generators accept.
import type { Span } from '../../types.js';
import { shifted, spanOfMatch, trimmedSpan } from '../spans.js';
import type { FrontMatter } from '../types.js';

type Fenced = FrontMatter & { body: Span };

/** A mapping, perhaps after comments, or nothing but comments. */
const YAML_START =
  /^(?:[ \t]*(?:#.*)?\n)*[ \t]*(?:(?:"[^"\n]*"|[^\s#:-][^:\n]{0,80}):(?:\s|$)|\{|$)/;

/** `INDENT` is that of the fields. Each ends where the title does, which may take more lines. */
const TITLES = {
  yaml: /^INDENT["']?title["']? ?:(?:[ \t]+[|>].*)?(?:(?:\nINDENT)?[ \t]+)?(?:"((?:[^"\\]|\\.)*)(?=")|'((?:[^']|'')*)(?=')|((?:(?! #).)*(?:\nINDENT[ \t]+.*)*))/im,
  toml: /^INDENTtitle ?= ?(?:"(.+)(?=")|'(.+)(?='))/im,
  json: /^(?:\{ ?|\t| {0,4})"title" ?: ?"((?:[^"\\]|\\.)*)/im,
};
/** Characters that are searched for a title. All of a longer block is still masked. */
const SEARCHED = 20_000;

/** Hugo's is a bare object, which ends at the brace that matches its first. */
function bareJson(text: string): Fenced | undefined {
  const space = /^\s*(?=\{\s*["}])/.exec(text)?.[0];
  if (space === undefined) return undefined;
  let [depth, body] = [0, ''];
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"?|[{}]/g)) {
    depth += Number(token === '{') - Number(token === '}');
    if (depth > 0) continue;
    if (/^ *(?:\n|$)/.test(text.slice(index + 1))) body = text.slice(space.length, index + 1);
    break;
  }
  try {
    JSON.parse(body);
  } catch {
    return undefined;
  }
  const span = shifted({ start: 0, end: body.length }, space.length);
  return { ...span, syntax: 'json', body: span };
}

function fenced(text: string): Fenced | undefined {
  const [opening, space = '', fence, language] =
    /^(\s*)(---|\+\+\+)(yaml|toml|json)?[ \t]*\n/.exec(text) ?? [];
  if (!opening) return undefined;
  const closing = (fence === '---' ? /^(?:---|\.\.\.)(?=[ \t]*$)/m : /^\+\+\+(?=[ \t]*$)/m).exec(
    text.slice(opening.length),
  );
  if (!closing) return undefined;
  const { start, end } = shifted(spanOfMatch(closing), opening.length);
  const syntax = (language ?? (fence === '---' ? 'yaml' : 'toml')) as FrontMatter['syntax'];
  return { start: space.length, end, syntax, body: { start: opening.length, end: start } };
}

/** `undefined` if what stands between the fences is prose between two rules. */
export function frontMatterOf(text: string): { span: FrontMatter; title?: Span } | undefined {
  const block = fenced(text) ?? bareJson(text);
  if (!block) return undefined;
  const { body, ...span } = block;
  const fields = text.slice(body.start, Math.min(body.end, body.start + SEARCHED));
  if (span.syntax === 'yaml' && !YAML_START.test(fields)) return undefined;
  const indent = /^ *(?=[^\s#])/m.exec(fields)?.[0].length;
  const match = new RegExp(
    TITLES[span.syntax].source.replaceAll('INDENT', ` {${indent ?? 0}}`),
    'im',
  ).exec(fields);
  if (!match) return { span };
  const { end } = shifted(spanOfMatch(match), body.start);
  const title = trimmedSpan(text, end - match.slice(1).join('').length, end);
  return { span, title: title.start < title.end ? title : undefined };
}
