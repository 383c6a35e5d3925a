// Turns the command's operands into pieces of work that any thread can do.
import { createReadStream } from 'node:fs';
import { EXTENSIONS } from 'keylight/read';
import { cannotRead, collect, listFiles, type FoundFile } from '../files.js';
import { batchLines, type LineBatch } from '../json-lines.js';

/** `size` counts the bytes of input that the task stands for. */
export type Task = { file: string; size: number } & (
  | { kind: 'file'; found: FoundFile }
  | { kind: 'bytes'; bytes: Uint8Array; name: string }
  | { kind: 'records'; batch: LineBatch }
  | { kind: 'problem'; message: string }
);

export interface InputSettings {
  /** Every input is JSON Lines, whatever its name. */
  jsonl?: boolean;
  /** The name of standard input. */
  name?: string;
}

export const STANDARD_INPUT = '-';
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

async function* standardInputTasks({ jsonl, name }: InputSettings): AsyncGenerator<Task> {
  const [file, label] = [name ?? STANDARD_INPUT, name ?? 'standard input'];
  const [head, chunks] = await peek(process.stdin);
  if (jsonl || (name ? JSON_LINES.test(name) : RECORD_START.test(head))) {
    yield* recordTasks(chunks, file, label);
    return;
  }
  const bytes = await collect(chunks, label);
  yield { kind: 'bytes', file, name: label, size: bytes.length, bytes };
}

async function* tasksOf(found: FoundFile, settings: InputSettings): AsyncGenerator<Task> {
  const { path: file, size = 0 } = found;
  try {
    if (file === STANDARD_INPUT) yield* standardInputTasks(settings);
    else if (settings.jsonl || JSON_LINES.test(file))
      yield* recordTasks(createReadStream(file), file);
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
  async function* tasks(): AsyncGenerator<Task> {
    for (const { files, problems } of listings) {
      for (const message of problems) yield { kind: 'problem', file: '', size: 0, message };
      for (const found of files) yield* tasksOf(found, settings);
    }
  }
  return {
    tasks: tasks(),
    totalBytes: sizes.reduce((sum, size) => sum + size, 0) || undefined,
    passedOver: listings.reduce((sum, { passedOver }) => sum + passedOver, 0),
  };
}
