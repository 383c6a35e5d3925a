import {
  closeSync,
  createReadStream,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { extname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { KeylightError, messageOf } from '../error.js';
import { checkSize } from '../read/limits.js';

export interface FoundFile {
  path: string;
  /** Bytes. Unknown for a pipe. */
  size?: number;
}

export interface Listing {
  files: FoundFile[];
  /** A message for each path that could not be listed. */
  problems: string[];
  /** How many files in folders have another ending. */
  passedOver: number;
}

export const STANDARD_INPUT = '-';

/** Hidden files, installed packages, and the lock files of Word. */
const UNLISTED = /^\.|^node_modules$|^~\$/;

/** The system's own words for why a file operation failed. */
export const reasonOf = (cause: unknown) =>
  getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(cause);

export function cannotRead(path: string, cause: unknown): KeylightError {
  if (cause instanceof KeylightError) return cause;
  return new KeylightError('invalid-input', `"${path}" cannot be read: ${reasonOf(cause)}.`, {
    cause,
  });
}

/** The files named, and those with one of `endings` in the folders named, sorted by name. */
export function listFiles(paths: string[], endings: readonly string[]): Listing {
  const listing: Listing = { files: [], problems: [], passedOver: 0 };
  function visit(path: string, ancestors: string[]): void {
    const isNamed = ancestors.length === 0;
    const isWanted = isNamed || endings.includes(extname(path).toLowerCase());
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) {
        const real = realpathSync(path);
        // A link may lead back up the tree.
        if (ancestors.includes(real)) return;
        const names = readdirSync(path).filter((name) => !UNLISTED.test(name));
        for (const name of names.sort()) visit(join(path, name), [...ancestors, real]);
      } else if (stats.isFile() ? isWanted : isNamed) {
        listing.files.push({ path, size: stats.isFile() ? stats.size : undefined });
      } else {
        listing.passedOver++;
      }
    } catch (cause) {
      const isBrokenLink = (cause as NodeJS.ErrnoException).code === 'ENOENT';
      if (isWanted || !isBrokenLink) listing.problems.push(cannotRead(path, cause).message);
    }
  }
  for (const path of paths) {
    const before = listing.files.length + listing.problems.length;
    visit(path, []);
    if (listing.files.length + listing.problems.length > before) continue;
    listing.problems.push(`"${path}" holds no file that ends in ${endings.join(', ')}.`);
  }
  return listing;
}

/** All of a stream, which is given up as soon as it passes the limit. */
export async function collect(chunks: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    checkSize((size += chunk.length), `"${name}"`);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

/** Enough of a regular file to tell its format. */
export function readStart(path: string): Buffer {
  const [start, file] = [Buffer.allocUnsafe(16_384), openSync(path, 'r')];
  try {
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

export async function readBytes({ path, size }: FoundFile): Promise<Buffer> {
  try {
    if (size === undefined) return await collect(createReadStream(path), path);
    checkSize(size, `"${path}"`);
    return readFileSync(path);
  } catch (cause) {
    throw cannotRead(path, cause);
  }
}
