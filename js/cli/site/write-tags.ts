// Adds tags to a Markdown file, in the encoding that it has.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { readDocument } from 'keylight/read';
import { readFrontMatter, type Convention } from '../../front-matter/index.js';
import { withTags } from './front-matter.js';
import { replaceFile } from '../replace-file.js';

type Encoder = (text: string) => Uint8Array;

const UNICODE: Encoder[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Buffer.from(text, 'utf16le').swap16(),
];

/** Every encoding that `readDocument` decodes. */
const ENCODERS: Encoder[] = [
  ...UNICODE,
  ...UNICODE.map((encode) => (text: string) => encode(`\uFEFF${text}`)),
  ...['windows-1252', 'windows-1251', 'koi8-r'].map((name) => createSinglebyteEncoder(name)),
];

/** `undefined` if the encoding lacks a character. */
function encoded(text: string, encode: Encoder): Uint8Array | undefined {
  try {
    return encode(text);
  } catch {
    return undefined;
  }
}

export async function writeTags(
  path: string,
  { known, added }: { known: string[]; added: string[] },
  convention: Convention,
): Promise<void> {
  const bytes = readFileSync(path);
  const document = await readDocument(bytes, { name: path });
  if (!isDeepStrictEqual(readFrontMatter(document, convention).tags, known)) {
    throw new Error('Its tags changed during the run. Run the command again.');
  }
  // An encoder that gives back the very bytes will leave all but the tags as they are.
  const encode = ENCODERS.find((next) => bytes.equals(encoded(document.text, next) ?? Buffer.of()));
  if (!encode) throw new Error('Some of its bytes are not valid text. Save it as UTF-8.');
  const plain = encoded(withTags(document, added, convention), encode);
  replaceFile(path, plain ?? encode(withTags(document, added, convention, true)));
}
