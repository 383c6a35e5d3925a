import type { Document } from 'keylight';
import { KeylightError } from '../../error.js';
import { titled } from '../../titled.js';

/** The names of a record's fields. */
export interface Fields {
  text: string;
  title: string;
  id: string;
}

/** A line of JSON Lines is a string, or an object with a text and perhaps a title and an id. */
export function documentOfRecord(
  value: unknown,
  fields: Fields,
): { id?: unknown; document: Document } {
  if (typeof value === 'string') return { document: { text: value } };
  const record = new Map<string, unknown>(Object.entries(value ?? {}));
  const [text, title, id] = [fields.text, fields.title, fields.id].map((name) => record.get(name));
  if (typeof text !== 'string') {
    throw new KeylightError(
      'invalid-input',
      `It has no string under "${fields.text}". Name the field that holds the text with --text-field.`,
    );
  }
  return { id, document: titled(text, title) };
}
