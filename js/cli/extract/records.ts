import type { Document } from 'keylight';
import { KeylightError, messageOf } from '../../error.js';
import { titled } from '../../titled.js';
import type { Id } from '../output.js';

/** The names of a record's fields. */
export interface FieldNames {
  text: string;
  title: string;
  id: string;
}

const utf8 = new TextDecoder('utf-8', { fatal: true });
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

function parsed(line: Uint8Array): { json: string; value: unknown } {
  try {
    const json = utf8.decode(line);
    return { json, value: JSON.parse(json) };
  } catch (cause) {
    throw new KeylightError('invalid-input', `It is not JSON in UTF-8: ${messageOf(cause)}`);
  }
}

/** A field as JSON, with its numbers as they were written: a double would round a long one. */
function exactField(json: string, name: string): string {
  const numbers: string[] = [];
  const indexed = json.replace(STRING_OR_NUMBER, (token) =>
    token.startsWith('"') ? token : String(numbers.push(token) - 1),
  );
  return JSON.stringify((JSON.parse(indexed) as Record<string, unknown>)[name]).replace(
    STRING_OR_NUMBER,
    (token) => numbers[Number(token)] ?? token,
  );
}

/** A line of JSON Lines is a string, or an object with a text and perhaps a title and an id. */
export function documentOfRecord(
  line: Uint8Array,
  fields: FieldNames,
): { id?: Id; document: Document } {
  const { json, value } = parsed(line);
  if (typeof value === 'string') return { document: { text: value } };
  const record = new Map<string, unknown>(Object.entries(value ?? {}));
  const [text, title, id] = [fields.text, fields.title, fields.id].map((name) => record.get(name));
  if (typeof text !== 'string') {
    throw new KeylightError(
      'invalid-input',
      `It has no string under "${fields.text}". Name the field that holds the text with --text-field.`,
    );
  }
  const isPlain = id === undefined || typeof id === 'string';
  return {
    id: isPlain ? id : { json: exactField(json, fields.id) },
    document: titled(text, title),
  };
}
