import type { Markup } from './types.js';

/** Characters looked at. Markup that shows nowhere in this many hardly affects the phrases. */
const SAMPLE = 20_000;

const PAGE_START = /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html|head|body)[\s>]/i;
const BLOCK_END = /<\/(?:p|div|h[1-6]|li|td|article|section|blockquote|body|html)>|<br ?\/?>/i;
const LEADING_ELEMENT = /^\s*<([a-z]+)[\s>][^]*<\/\1>/i;

/** Prose does not have these by accident. */
const SURE_MARKDOWN = [
  /^\uFEFF?(?:---|\+\+\+)[ \t]*\r?\n[\w-]+ ?[:=]/,
  /^ {0,3}```/m,
  /\[[^[\]\n]*\]\((?:[^\s()[]*[./#][^\s()[]*)(?: "[^"\n]*")?\)/,
  /^#{2,6} +\S/m,
  /^\s*# +\S.*\r?\n\r?\n/,
  /^\|? ?:?-{3,}:? ?\| ?:?-{3,}/m,
];
/** Prose may have one of these. */
const LIKELY_MARKDOWN = [/^# +\S/m, /\*\*\w[^*\n]*\*\*/, /`\w[^`\n']*`/, /^[-*] +\S/m, /^> \S/m];

export const isWebPage = (text: string) => PAGE_START.test(text.slice(0, SAMPLE));

/** The markup of a text that has no file name to tell. In doubt, it is `'text'`. */
export function detectMarkup(text: string): Markup {
  if (isWebPage(text)) return 'html';
  const sample = text.slice(0, SAMPLE);
  // Markdown may hold HTML, so its own signs come first.
  if (SURE_MARKDOWN.some((sign) => sign.test(sample))) return 'markdown';
  if (LEADING_ELEMENT.test(sample)) return 'html';
  if (/^\s*</.test(sample) && BLOCK_END.test(sample)) return 'html';
  return LIKELY_MARKDOWN.filter((sign) => sign.test(sample)).length > 1 ? 'markdown' : 'text';
}
