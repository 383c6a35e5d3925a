// What the two syntaxes of front matter have in common.
import type { Span } from 'keylight';

/** Replaces a span of the block. */
export interface Edit extends Span {
  text: string;
}

export type Fields = Record<string, unknown>;

/** Where and how a site keeps a page's tags. */
export interface Convention {
  field: string;
  /** A field that takes its place, and whose string is one tag, as Jekyll's `tag` does. */
  singular?: string;
  /** Jekyll reads `tags: a b` as two tags. Other generators read one. */
  splitsAtSpaces?: boolean;
  /** The generator does not part a string at its commas, so adding to one would change a tag. */
  needsList?: boolean;
  /** The field belongs in Zola's table of taxonomies, even if the page has none yet. */
  isTaxonomy?: boolean;
}

/** The table in which Zola keeps a page's tags. */
export const TAXONOMIES = 'taxonomies';

/** The text between the fences, parsed. */
export interface Block {
  /** Every field but the tags. */
  fields: Fields;
  tags: string[];
  /** The field is `false`, which turns tags off. */
  declinesTags?: boolean;
  /** Throws if the tags are in a form that cannot be added to. */
  add(tags: string[], lineEnd: string): Edit;
}

/** The fields without the one at `path`, and without a table that it alone was in. */
export function without(fields: Fields, [name = '', ...rest]: string[]): Fields {
  const { [name]: value, ...others } = fields;
  const inner = rest.length > 0 && value ? without(value as Fields, rest) : {};
  return Object.keys(inner).length > 0 ? { ...others, [name]: inner } : others;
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
export const quoted = (text: string) =>
  JSON.stringify(text).replace(
    /[\p{Cc}\u2028\u2029\uFEFF]/gu,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A string with commas stays one, since the site's templates split it. Any other becomes a list. */
export function extendedString(
  value: string,
  all: string[],
  item: (text: string) => string,
  { field, needsList }: Convention,
): string {
  if (!value.includes(',')) return `[${all.map(item).join(', ')}]`;
  if (!needsList) return quoted(all.join(', '));
  throw new Error(
    `Its "${field}" is a string that the generator does not part at commas. Make it a list.`,
  );
}

/** Where the line that holds `at` ends, before its line break. */
export const endOfLine = (text: string, at: number) => at + text.slice(at).search(/[\r\n]|$/);
