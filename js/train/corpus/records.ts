// Files that hold many documents, a record for each.
import { decodeFile, type Source } from 'keylight/read';
import { isListOf, isString } from '../../arguments.js';
import { KeylightError, messageOf } from '../../error.js';
import { loaded } from '../../parts.js';
import { checkSize } from '../../read/limits.js';
import { titled } from '../../titled.js';
import type { Example } from '../types.js';
import { either, placeOf, splitterFor, type Fields } from './fields.js';
import type { NamedSource } from './index.js';

export const RECORD_ENDINGS = ['.jsonl', '.ndjson', '.json', '.csv', '.tsv'];

export interface Entry {
  /** Its file and line. */
  place: string;
  record: unknown;
}

export const faultAt = (place: string, fault: string, cause?: unknown) =>
  new KeylightError('invalid-input', `${place}: ${fault}`, { cause });

async function gunzipped({ name, source }: NamedSource): Promise<Source> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      checkSize((size += chunk.length), `"${name}", unpacked,`);
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([source as BlobPart])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream.pipeThrough(limited)).arrayBuffer().catch((cause: unknown) => {
    checkSize(size, `"${name}", unpacked,`);
    const message = `"${name}" is not a whole gzip file. Pack or download it again.`;
    throw new KeylightError('damaged-file', message, { cause });
  });
}

function parsed(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw faultAt(place, `It is not JSON: ${messageOf(cause)}`, cause);
  }
}

function jsonEntries(text: string, name: string): Entry[] {
  if (/^\s*\[/.test(text) && /\.json(?:\.gz)?$/i.test(name)) {
    const records = parsed(text, `"${name}"`) as unknown[];
    return records.map((record, at) => ({ place: `"${name}", record ${at + 1}`, record }));
  }
  return text.split('\n').flatMap((line, at) => {
    const place = `"${name}", line ${at + 1}`;
    // Files that were joined keep their byte order marks, which `trim` takes for space.
    return line.trim() ? [{ place, record: parsed(line.trim(), place) }] : [];
  });
}

function partsOf({ place, record }: Entry, fields: Fields) {
  const present = Object.entries(record ?? {}) as [string, unknown][];
  const names = present.map(([name]) => name);
  const [text, title, labels] = [fields.text, fields.title, fields.keyphrases].map(
    (wanted) => present[placeOf(wanted, names) ?? -1]?.[1],
  );
  if (text !== null && !isString(text)) {
    const fault = `It has no string under ${either(fields.text)}. Name the field that holds the text.`;
    throw faultAt(place, fault);
  }
  const isLabel = (label: unknown) => isString(label) || typeof label === 'number';
  if (labels !== null && !isString(labels) && !isListOf(labels, isLabel)) {
    const fault = `It has no list of strings under ${either(fields.keyphrases)}. Name the field that holds the keyphrases.`;
    throw faultAt(place, fault);
  }
  const input = titled(text?.trim() ?? '', isString(title) ? title.trim() : undefined);
  return { name: place, input, labels: (labels ?? []) as string | unknown[] };
}

/** Each record as an example, or as the reason why it is none. */
export async function readRecords(
  file: NamedSource,
  fields: Fields,
): Promise<(Example | string)[]> {
  const source = /\.gz$/i.test(file.name) ? await gunzipped(file) : file.source;
  const text = (await decodeFile(source, file.name)).replace(/\r\n?/g, '\n');
  const entries = /\.[ct]sv(?:\.gz)?$/i.test(file.name)
    ? (await loaded(import('./csv.js'))).csvEntries(text, file.name, fields)
    : jsonEntries(text, file.name);
  if (entries.length === 0) return [`"${file.name}" has no records.`];
  const records = entries.map((entry) => partsOf(entry, fields));
  const split = splitterFor(records.map(({ labels }) => labels).filter(isString));
  return records.map(({ name, input, labels }) => {
    const keyphrases = isString(labels) ? split(labels) : labels.map(String);
    if (!input.text) return `${name} has no text.`;
    return keyphrases.length > 0 ? { name, input, keyphrases } : `${name} has no keyphrases.`;
  });
}
