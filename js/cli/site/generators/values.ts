// Reads the loosely typed values of front matter and configuration.
import type { Fields } from '../../../front-matter/index.js';

/** YAML 1.1, which most generators read, has more words for these than the parser here knows. */
export const isTrue = (value: unknown) => /^(?:true|t|yes|y|on|1)$/i.test(textOf(value) ?? '');
export const isFalse = (value: unknown) => /^(?:false|no|off)$/i.test(textOf(value) ?? '');

export function textOf(value: unknown): string | undefined {
  const isPlain = ['string', 'number', 'boolean'].includes(typeof value);
  return (isPlain && String(value).trim()) || undefined;
}

export const listOf = (value: unknown) => [value].flat().flatMap((item) => textOf(item) ?? []);

const isTable = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const tableOf = (value: unknown): Fields => (isTable(value) ? value : {});

export const tablesOf = (value: unknown) => [value].flat().filter(isTable);

export const withLowerKeys = (value: unknown): Fields =>
  Object.fromEntries(Object.entries(tableOf(value)).map(([key, v]) => [key.toLowerCase(), v]));

/** Authors mark drafts so even where only a theme or a plugin heeds it. */
export function isDraft(fields: Fields): boolean {
  const { draft, published } = withLowerKeys(fields);
  return isTrue(draft) || isFalse(published);
}
