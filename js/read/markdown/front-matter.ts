import { isMap, isScalar, parseDocument } from 'yaml';
import type { Span } from '../../types.js';
import { shifted, spanOfMatch, trimmedSpan } from '../spans.js';
import type { FrontMatter } from '../types.js';

/** Characters that are parsed for a title. All of a longer block is still masked. */
const PARSED = 20_000;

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

/** `undefined` if what stands between the fences is prose between two rules. */
export function frontMatterOf(text: string): { span: FrontMatter; title?: Span } | undefined {
  const opening = /^(\uFEFF?)(---|\+\+\+)[ \t]*\n/.exec(text);
  if (!opening) return undefined;
  const syntax = opening[2] === '---' ? 'yaml' : 'toml';
  const rest = text.slice(opening[0].length);
  const closing = (syntax === 'yaml' ? /^(?:---|\.\.\.)(?=[ \t]*$)/m : /^\+\+\+(?=[ \t]*$)/m).exec(
    rest,
  );
  if (!closing) return undefined;
  const body = rest.slice(0, Math.min(closing.index, PARSED));
  const found = syntax === 'yaml' ? yamlTitle(body) : tomlTitle(body);
  if (!found) return undefined;
  const { end } = shifted(spanOfMatch(closing), opening[0].length);
  const title = found.title && shifted(found.title, opening[0].length);
  return {
    span: { start: opening[1]?.length ?? 0, end, syntax },
    title: title && title.start < title.end ? title : undefined,
  };
}
