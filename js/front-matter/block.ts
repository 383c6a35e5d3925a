// What the two syntaxes of front matter have in common.
import type { Span } from 'keylight';

/** Replaces a span of the block. */
export interface Edit extends Span {
  text: string;
}

export interface Notation {
  lineEnd: string;
  /** Escape all but ASCII, for a file whose encoding lacks a tag's letters. */
  isAscii: boolean;
}

/** What a page's list of tags is called, and how one that is a plain string divides. */
export interface Convention {
  field: string;
  /** Jekyll reads `tags: a b` as two tags. Other generators read one. */
  splitsAtSpaces: boolean;
}

/** The text between the fences, parsed. */
export interface Block {
  /** Every field but the tags. */
  fields: Record<string, unknown>;
  tags: string[];
  /** Throws if the tags are in a form that cannot be added to. */
  add(tags: string[], notation: Notation): Edit;
}

export const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

export const notAList = (field: string) =>
  new Error(`Its "${field}" is neither a list nor a string. Make it a list.`);

/** Hugo takes `Tags` for `tags`. */
export const isNamed = (name: unknown, field: string) =>
  String(name).toLowerCase() === field.toLowerCase();

export function tagsInString(value: string, { splitsAtSpaces }: Convention): string[] {
  const separator = splitsAtSpaces && !value.includes(',') ? /\s/ : ',';
  return value.split(separator).flatMap((tag) => tag.trim() || []);
}

/** In double quotes, with the escapes that JSON, YAML and TOML share. */
export function quoted(text: string, { isAscii }: Notation): string {
  const escaped = isAscii ? /[^ -~]/gu : /[\p{Cc}\u2028\u2029\uFEFF]/gu;
  return JSON.stringify(text).replace(escaped, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
  });
}

/** A string with commas stays one, since the site's templates split it. Any other becomes a list. */
export function extendedString(
  value: string,
  all: string[],
  item: (text: string) => string,
  notation: Notation,
): string {
  return value.includes(',') ? quoted(all.join(', '), notation) : `[${all.map(item).join(', ')}]`;
}

/** Where the line that holds `at` ends, before its line break. */
export const endOfLine = (text: string, at: number) => at + text.slice(at).search(/[\r\n]|$/);
