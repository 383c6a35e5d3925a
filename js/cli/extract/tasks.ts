// Turns the command's operands into pieces of work that any thread can do.
import { createReadStream } from 'node:fs';
import { EXTENSIONS, isTable, type RowDocument } from 'keylight/read';
import {
  cannotRead,
  collect,
  listFiles,
  readBytes,
  readStart,
  STANDARD_INPUT,
  type FoundFile,
} from '../files.js';
import { batchLines, type LineBatch } from '../json-lines.js';
import { expectsTable, readRows, type TableFlags } from '../table.js';
import { warn } from '../terminal.js';

/** `size` counts the bytes of input that the task stands for. */
export type Task = { file: string; size: number } & (
  | { kind: 'file'; found: FoundFile }
  | { kind: 'bytes'; bytes: Uint8Array; name: string }
  | { kind: 'records'; batch: LineBatch }
  | { kind: 'rows'; rows: Omit<RowDocument, 'cells'>[] }
  | { kind: 'problem'; message: string }
);

export interface InputSettings extends TableFlags {
  /** Every input is JSON Lines, whatever its name. */
  jsonl?: boolean;
  /** The name of standard input. */
  name?: string;
  /** Every input is a table, whatever it looks like. */
  table?: boolean;
}

const JSON_LINES = /\.(?:jsonl|ndjson)$/i;
/** An object that opens with a key on the first line. Prose and Markdown never start so. */
const RECORD_START = /^\uFEFF?\s*\{ *"[^"\n]*" *:/;
/** Bytes that are enough to tell. */
const PEEK = 64;

async function* recordTasks(
  chunks: AsyncIterable<Buffer>,
  file: string,
  name = file,
): AsyncGenerator<Task> {
  for await (const batch of batchLines(chunks, name)) {
    yield { kind: 'records', file, size: batch.bytes.length, batch };
  }
}

/** Rows that a thread takes at once. */
const ROWS = 200;

async function* rowTasks(
  bytes: Uint8Array,
  file: string,
  name: string,
  flags: TableFlags,
): AsyncGenerator<Task> {
  const { documents, description } = await readRows(bytes, name, flags);
  warn(description);
  for (let at = 0; at < documents.length; at += ROWS) {
    const rows = documents.slice(at, at + ROWS).map(({ line, id, input }) => ({ line, id, input }));
    yield { kind: 'rows', file, size: (bytes.length * rows.length) / documents.length, rows };
  }
}

/** For a stream, which can be read only once. */
async function* wholeTasks(
  bytes: Uint8Array,
  file: string,
  name: string,
  flags: InputSettings,
): AsyncGenerator<Task> {
  if (flags.table || (await isTable(bytes, name))) yield* rowTasks(bytes, file, name, flags);
  else yield { kind: 'bytes', file, name, size: bytes.length, bytes };
}

/** A stream's first bytes, and the whole stream still to be read. */
async function peek(stream: AsyncIterable<Buffer>): Promise<[string, AsyncIterable<Buffer>]> {
  const rest = stream[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < PEEK && !RECORD_START.test(head.toString())) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole() {
    yield head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return [head.toString('utf8', 0, PEEK), whole()];
}

async function* standardInputTasks(settings: InputSettings): AsyncGenerator<Task> {
  const { jsonl, name } = settings;
  const [file, label] = [name ?? STANDARD_INPUT, name ?? 'standard input'];
  const [head, chunks] = await peek(process.stdin);
  if (jsonl || (name ? JSON_LINES.test(name) : RECORD_START.test(head))) {
    yield* recordTasks(chunks, file, label);
    return;
  }
  yield* wholeTasks(await collect(chunks, label), file, label, settings);
}

async function* tasksOf(found: FoundFile, settings: InputSettings): AsyncGenerator<Task> {
  const { path: file, size = 0 } = found;
  try {
    if (file === STANDARD_INPUT) yield* standardInputTasks(settings);
    else if (settings.jsonl || JSON_LINES.test(file))
      yield* recordTasks(createReadStream(file), file);
    else if (found.size === undefined || settings.table || (await isTable(readStart(file), file)))
      yield* wholeTasks(await readBytes(found), file, file, settings);
    else yield { kind: 'file', file, size, found };
  } catch (cause) {
    yield { kind: 'problem', file, size: 0, message: cannotRead(file, cause).message };
  }
}

export function planWork(operands: string[], settings: InputSettings) {
  const endings = settings.jsonl ? ['.jsonl', '.ndjson'] : EXTENSIONS;
  const listings = operands.map((path) =>
    path === STANDARD_INPUT
      ? { files: [{ path, size: undefined }], problems: [], passedOver: 0 }
      : listFiles([path], endings),
  );
  const sizes = listings.flatMap(({ files }) => files.map(({ size }) => size ?? NaN));
  const table = expectsTable(settings, sizes.length);
  async function* tasks(): AsyncGenerator<Task> {
    for (const { files, problems } of listings) {
      for (const message of problems) yield { kind: 'problem', file: '', size: 0, message };
      for (const found of files) yield* tasksOf(found, { ...settings, table });
    }
  }
  return {
    tasks: tasks(),
    totalBytes: sizes.reduce((sum, size) => sum + size, 0) || undefined,
    passedOver: listings.reduce((sum, { passedOver }) => sum + passedOver, 0),
  };
}
