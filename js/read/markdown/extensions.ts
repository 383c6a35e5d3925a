import type { Span } from '../../types.js';
import { shifted, spanOfMatch } from '../spans.js';

/** What site generators and note apps add to Markdown. No pattern scans past its own opening. */
const EXTENSIONS = new RegExp(
  [
    // Liquid and Hugo code blocks, then their other tags.
    /\{[%{]<? ?(?:highlight|comment)\b(?:(?!\{[%{])[^])*/,
    /\{[%{][^{}]*[%}]\}/,
    // Attributes: { #id }, {.class}, {: target="_blank"}.
    /\{ ?[#.:][^{}\n]*\}/,
    // Containers and callouts: ::: note, !!! tip, [!NOTE].
    /^ {0,8}(?::::+|!!!) ?[\w-]*|\[![A-Za-z]+\]/,
    // Footnote marks and embedded notes.
    /\[\^[^[\]\s]+\]:?|!\[\[[^[\]\n]*\]\]/,
    // TeX. A sum of money has a digit after its dollar sign.
    /\$\$[^$]*\$\$|\$(?![\s\d])[^$\n]{1,200}(?<!\s)\$(?!\d)/,
    // MDX.
    /^import .{1,300} from ['"].*|^export (?:const|default|function) .*/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/** The extensions' syntax in `prose`, a stretch of `source` with no code in it. */
export function extensionSyntax(source: string, prose: Span): Span[] {
  const matches = source.slice(prose.start, prose.end).matchAll(EXTENSIONS);
  return Array.from(matches, (match) => shifted(spanOfMatch(match), prose.start));
}
