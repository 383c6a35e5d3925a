// What HTML, TeX, site generators and note apps add to Markdown.
import { decodeHTMLStrict } from 'entities/decode';

/** What a match is: noise, markup that shows as this text, or prose after all. */
export type Meaning = 'noise' | { text: string } | 'prose';

export interface Extension {
  /** Scans no further than its own next opening, so that time stays linear. */
  pattern: RegExp;
  /** The rest of a match that lies between delimiters. Without it, the opening stands alone. */
  closing?: (opening: string) => string | undefined;
  /** Default: noise. */
  read?: (match: string) => Meaning;
  /** For a match that wraps prose: the markup at its start and at its end. */
  edges?: [start: RegExp, end: RegExp];
}

const UNSEEN: Meaning = { text: '' };
const wordsIn = (text: string) => text.match(/\p{L}{3,}/gu)?.length ?? 0;

const BRACES = /\{[^{}]*(?:\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}[^{}]*)*\}/.source;
const ATTRIBUTE = `[\\w:@.#-]+(?:\\s*=\\s*(?:"[^"<]*"|'[^'<]*'|${BRACES}|[^\\s"'<>{]+))?|${BRACES}`;
const INLINE_TAG =
  /^<\/?(?:a|abbr|b|bd[io]|big|cite|dfn|em|font|i|ins|mark|small|span|strong|sub|u|wbr)[\s/>]/i;
/** A component that wraps text, as `<Term>` does. */
const COMPONENT = /^<\/?[A-Z][a-z][^]*[^/]>$/;

const HTML: Extension[] = [
  { pattern: /<!--/, closing: () => '-->' },
  { pattern: /<(?:[?!][A-Za-z][^<>]*|(?:[a-z]{2,10}:\/\/|[\w.:+-]{1,80}@)[^\s<>]+)>/ },
  {
    pattern: new RegExp(`</?[A-Za-z][\\w.:-]*(?:\\s+(?:${ATTRIBUTE})){0,100}\\s*/?>`),
    closing: (tag) =>
      /^<(code|kbd|math|pre|samp|script|style|svg|textarea|tt)[\s>]/i
        .exec(tag)?.[1]
        ?.replace(/.+/, '</$&>'),
    read(tag) {
      // "if x<y then the sum is lost, and z>1" has no attributes.
      if (!tag.includes('=') && wordsIn(tag) > 3) return 'prose';
      return INLINE_TAG.test(tag) ? UNSEEN : COMPONENT.test(tag) ? { text: ' ' } : 'noise';
    },
  },
  {
    pattern: /&#?\w{1,31};/,
    read: (entity) =>
      decodeHTMLStrict(entity) === entity ? 'prose' : { text: decodeHTMLStrict(entity) },
  },
];

/** Prose between two prices has words, and none of TeX's signs. */
const readFormula = (match: string): Meaning =>
  !/\n\s*\n/.test(match) && (/[\\^_={]/.test(match) || wordsIn(match) <= Number(!/\s/.test(match)))
    ? 'noise'
    : 'prose';

const TEX: Extension[] = [
  { pattern: /\$\$[^$]+\$\$/, read: readFormula },
  { pattern: /\$(?![\s\d])[^$`\n]{1,200}(?<!\s)\$(?!\d)/, read: readFormula },
];

const GENERATORS: Extension[] = [
  // Liquid and Hugo: blocks of code, comments, links to a computed address, and all other tags.
  {
    pattern: /\{%-? *(?:highlight|comment)(?: [^{}\n]*)?-?%\}/,
    closing: (tag) => `\\{%-? *end${/[a-z]+/.exec(tag)?.[0]} *-?%\\}`,
  },
  {
    pattern: /\{\{[<%] *(?:highlight|comment)(?: [^{}\n]*)?[>%]\}\}/,
    closing: (tag) => `\\{\\{[<%] */ *${/[a-z]+/.exec(tag)?.[0]} *[>%]\\}\\}`,
  },
  { pattern: /\[[^[\]\n]+\]\(\{[{%][^{}\n]*[%}]\}[^\s()[]*\)/, edges: [/^\[/, /\]\(.*/] },
  { pattern: /\{[%{][^{}]*[%}]\}/, read: (tag) => (/\n\s*\n/.test(tag) ? 'prose' : 'noise') },
  // Attributes: [text]{.class}, { #id }, {: target="_blank"}.
  { pattern: /\[[^[\]\n]+\]\{[#.][^{}\n]*\}/, edges: [/^\[/, /\]\{.*/] },
  { pattern: /\{ ?[#.:][^{}\n]*\}/, read: () => UNSEEN },
  // Boxes, tabs and callouts, whose titles are prose: ::: note, !!! tip, === "Tab", [!NOTE].
  { pattern: /^[ \t]{0,40}(?:(?::{3,}|!!!|\?\?\?\+?)(?: ?[a-z][\w-]*)?|===(?= ["']))/ },
  { pattern: /\[![A-Za-z-]+\][+-]?|\[TOC\]|\[\^[^[\]\s]+\]:?/ },
  // MDX: comments and statements, which go on over their indented lines.
  { pattern: /\{\/\*/, closing: () => '\\*/\\}' },
  { pattern: /^import (?:[\w*, ]{0,200}(?:\{[^{}]*\} )?from )?['"][^'"\s]+['"];? ?$/ },
  {
    pattern:
      /^export (?:(?:const|let|var) \w+ ?[=:]|default (?:[A-Z({]|function)|(?:async )?function \w+\(|\{).*(?:\n{1,2}[ \t})\]].*){0,2000}/,
  },
];

const NOTE_APPS: Extension[] = [
  // Obsidian: comments, embedded notes, wikilinks, highlights and block ids.
  { pattern: /%%(?<!\S%%)/, closing: () => '%%', read: () => 'prose' },
  { pattern: /!\[\[[^[\]\n]*\]\]/ },
  { pattern: /\[\[[^[\]\n]+\]\]/, edges: [/^\[\[(?:[^|]*\||[^#]*\/)?/, /(?:#[^|#]*)?\]\]$/] },
  { pattern: /==(?![\s=])[^=\n]+(?<!\s)==|\^\^[^^\n]+\^\^/, edges: [/^../, /..$/] },
  { pattern: /\^(?<= \^)[\w-]+ ?$/ },
  // Logseq: properties, of which a long value is prose, logbooks, dates, references and states.
  { pattern: /^[ \t]{0,40}(?:- )?(?!title:)[\w.-]{1,40}::(?:(?: \S+){0,4} ?$|(?= ))/ },
  { pattern: /^title::(?= )|#\+(?:BEGIN|END)_\w+|\(\([\da-f-]{36}\)\)/ },
  { pattern: /:LOGBOOK:/, closing: () => ':END:' },
  { pattern: /^[ \t]{0,40}(?:(?:SCHEDULED|DEADLINE): <.*|- (?:TODO|DOING|DONE|LATER|NOW)(?= ))/ },
];

/** Where two match at one place, the first counts. */
export const SYNTAX_EXTENSIONS = [...HTML, ...TEX, ...GENERATORS, ...NOTE_APPS];
