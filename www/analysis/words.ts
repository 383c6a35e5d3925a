// The words of a selection, and where a text has exactly those.
import type { Span } from 'keylight/worker';
import { singleLine } from '../wording.js';

/** Punctuation at either end, except where it belongs to the word: .NET, C#, 5%. */
const EDGES = /^(?:(?![.#@]\p{L})[\p{P}\s])+|(?:(?![#%])[\p{P}\s])+$/gu;

/** The phrase that the user means by a selection. */
export function wordsOf(selection: string): string {
  const line = singleLine(selection).replace(/\*\*|`/g, '');
  const words = line.replace(EDGES, '');
  const next = line[line.indexOf(words) + words.length];
  const isOpen = next === ')' && /\([^)]*$/.test(words);
  const isAbbreviation = next === '.' && /(?<!\p{L})\p{L}\.\p{L}$/u.test(words);
  return /[\p{L}\p{N}]/u.test(words) ? words + (isOpen || isAbbreviation ? next : '') : '';
}

/** Inside a word. Chinese and Japanese have no spaces, and Korean joins its particles on. */
const SPELLED = String.raw`(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}])[\p{L}\p{M}\p{N}]`;
const BOUNDARY = `(?:(?<!${SPELLED})|(?!${SPELLED}))`;

/** Every place where `text` has `phrase` as whole words within a paragraph, in any letter case. */
export function occurrences(text: string, phrase: string): Span[] {
  const words = phrase
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replaceAll(' ', String.raw`(?:[^\S\n]*\n[^\S\n]*|[^\S\n]+)`);
  const matches = text.matchAll(new RegExp(BOUNDARY + words + BOUNDARY, 'giu'));
  return Array.from(matches, ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
}
