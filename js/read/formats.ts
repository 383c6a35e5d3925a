// Tells a file's format: by its first bytes where they say, and otherwise by its name.
import { MAX_CHARACTERS } from '../limits.js';
import type { Job } from './job.js';
import { detectMarkup, isWebPage } from './markup.js';
import type { Format, Markup } from './types.js';

const ENDINGS: Record<Format, string[]> = {
  pdf: ['.pdf'],
  docx: ['.docx', '.docm', '.dotx'],
  odt: ['.odt', '.ott'],
  epub: ['.epub'],
  pptx: ['.pptx', '.pptm', '.ppsx'],
  eml: ['.eml'],
  srt: ['.srt'],
  vtt: ['.vtt'],
  html: ['.html', '.htm', '.xhtml'],
  markdown: ['.md', '.markdown', '.mdx'],
  text: ['.txt', '.text'],
};

/** The file endings that `readDocument` reads, in lower case and with their dot. */
export const EXTENSIONS: readonly string[] = Object.values(ENDINGS).flat();

export const SAVE_AS = 'Save it as PDF, DOCX, ODT, EPUB, HTML, Markdown or plain text.';
export const RECOGNISE = 'Run it through text recognition (OCR) first.';

/** Signatures, with a byte as one character, of files that people take for readable ones. */
const FOREIGN: [signature: RegExp, kind: string, remedy: string][] = [
  [
    /^ÐÏ.à¡±/s,
    'an old Office file (such as .doc, .ppt or .msg) or a password-protected one',
    'Save it as DOCX, PPTX, EML or PDF, without a password.',
  ],
  [/^\{\\rtf/, 'an RTF file', SAVE_AS],
  [/^%!PS/, 'a PostScript file', SAVE_AS],
  [/^.{60}BOOKMOBI/s, 'a Kindle book', SAVE_AS],
  [
    /^(?:\x89PNG|ÿØÿ|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(?:hei|avif))/s,
    'an image',
    RECOGNISE,
  ],
  [/^(?:.\x8b.[\0\b]|7z¼¯|Rar!.{2}\0|ý7zXZ)/s, 'a compressed archive', 'Unpack it first.'],
];

/** Readers of PDF accept this many bytes of something else before the header. */
const HEAD = 1024;

function formatOfName(name = ''): Format | undefined {
  const ending = name.slice(name.lastIndexOf('.')).toLowerCase();
  return (Object.keys(ENDINGS) as Format[]).find((format) => ENDINGS[format].includes(ending));
}

/** How files start that are text, but not to be read as they stand. */
const STARTS = {
  vtt: /^\uFEFF?WEBVTT\b/,
  srt: /^\s*\d+ ?\r?\n\d+:\d\d:\d\d[,.]\d+ +--> /,
  eml: /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*(?:MIME-Version: 1|Received: (?:from|by) \S+\.|(?:Return-Path|Message-ID):\s*<)/i,
};

/** Subtitles or mail, by the name or, where that says nothing, by the start of the text. */
export function envelopeOf(text: string, name?: string): keyof typeof STARTS | undefined {
  const named = formatOfName(name);
  const kinds = Object.keys(STARTS) as (keyof typeof STARTS)[];
  return kinds.find((kind) => (named ? kind === named : STARTS[kind].test(text.slice(0, HEAD))));
}

const isMarkup = (format: Format): format is Markup =>
  format === 'text' || format === 'markdown' || format === 'html';

export const headOf = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, HEAD));

/** What holds the file's text; `undefined` if its bytes are the text. */
export function containerOf(bytes: Uint8Array, job: Job): 'pdf' | 'zip' | undefined {
  const head = headOf(bytes);
  const named = formatOfName(job.options.name);
  if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) return 'zip';
  if (head.startsWith('%PDF-') || (named === 'pdf' && head.includes('%PDF-'))) return 'pdf';
  for (const [signature, kind, remedy] of FOREIGN) {
    if (signature.test(head)) {
      throw job.error('unsupported-format', `is ${kind}, which Keylight cannot read. ${remedy}`);
    }
  }
  if (named && !isMarkup(named) && !(named in STARTS)) {
    const found = isWebPage(head) ? 'holds a web page, not' : 'does not start like';
    throw job.damaged(`it ${found} the ${named.toUpperCase()} file that its name promises`);
  }
  return undefined;
}

export function markupOf(text: string, name?: string): Markup {
  if (isWebPage(text)) return 'html';
  const named = formatOfName(name);
  return named && isMarkup(named) ? named : detectMarkup(text);
}

/** Refuses, without decoding it, text that must be too long: no character takes over 3 bytes a unit. */
export function checkTextSize(bytes: Uint8Array, job: Job): void {
  // Most of a web page's bytes may be markup and pictures.
  if (bytes.length <= 3 * MAX_CHARACTERS || markupOf(headOf(bytes), job.options.name) === 'html')
    return;
  const limit = MAX_CHARACTERS.toLocaleString('en');
  throw job.error(
    'too-large',
    `has over ${limit} characters, which is the limit. Split it into parts.`,
  );
}
