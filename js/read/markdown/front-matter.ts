import { isMap, isScalar, parseDocument } from 'yaml';
import type { Span } from '../../types.js';
import { shifted, spanOfMatch, trimmedSpan } from '../spans.js';
import type { FrontMatter } from '../types.js';

/** Characters that are parsed for a title. All of a longer block is still masked. */
const PARSED = 20_000;

type Fenced = FrontMatter & { body: Span };

function yamlTitle(body: string): { title?: Span } | undefined {
  // Generators accept flaws that the standard does not, so errors do not disqualify a mapping.
  const { contents } = parseDocument(body, { uniqueKeys: false, prettyErrors: false });
  if (contents === null) return {};
  if (!isMap(contents)) return undefined;
  const pair = contents.items.find(
    ({ key }) => isScalar(key) && /^title$/i.test(String(key.value)),
  );
  if (!pair?.value) return {};
  const [start, end] = pair.value.range;
  const source = body.slice(start, end);
  const quote = /^['"]/.test(source) ? 1 : 0;
  const header = /^[|>].*/.exec(source)?.[0].length ?? 0;
  // An unquoted colon makes the title parse as a mapping, which runs on past its line.
  const length = isScalar(pair.value) ? source.length : source.search(/\n|$/);
  return { title: trimmedSpan(body, start + quote + header, start + length - quote) };
}

function tomlTitle(body: string): { title?: Span } {
  const match = /(?<=^title ?= ?(["'])).+(?=\1)/m.exec(body);
  return match ? { title: spanOfMatch(match) } : {};
}

/** Hugo's is a bare object, which ends at the first brace that starts a line or ends the first. */
function bareJson(text: string): Fenced | undefined {
  const [, space = '', body = ''] = /^(\s*)(\{.*\}(?= *$)|\{[^]*?^\})/my.exec(text) ?? [];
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
  const parsed = text.slice(body.start, Math.min(body.end, body.start + PARSED));
  // JSON is YAML too.
  const found = span.syntax === 'toml' ? tomlTitle(parsed) : yamlTitle(parsed);
  if (!found) return undefined;
  const title = found.title && shifted(found.title, body.start);
  return { span, title: title && title.start < title.end ? title : undefined };
}
