// Adds tags to a source file, and leaves every other byte as it is.
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { readFrontMatter } from '../../front-matter/index.js';
import { withTags } from './front-matter.js';
import type { Page } from './page.js';
import { readSource, type ReadSettings } from './reading.js';

const MARK = '\uFEFF';

const UNICODE: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(MARK + text),
  (text) => Buffer.from(MARK + text, 'utf16le'),
  (text) => Buffer.from(MARK + text, 'utf16le').swap16(),
];

const beyondAscii = (text: string) => text.replace(/[\0-\x7f]+/g, '');

/** The page's file with `added` among its tags. Throws if the change would not be safe. */
export async function taggedFile(
  { path, tags }: Page,
  added: string[],
  settings: ReadSettings,
): Promise<Buffer> {
  const bytes = readFileSync(path);
  const source = await readSource(bytes, path, settings.encoding);
  if (!isDeepStrictEqual([...new Set(readFrontMatter(source, settings).tags)], tags)) {
    throw new Error('Its tags changed during the run. Run the command again.');
  }
  const encode = UNICODE.find((next) => bytes.equals(next(source.text)));
  if (encode) return encode(withTags(source, added, settings));

  // Any other encoding is a guess. Whichever it is, ASCII can go between the file's own bytes.
  const raw = bytes.toString('latin1');
  const isOpen = !isUtf8(bytes) && !/^\xEF\xBB\xBF/.test(raw) && !bytes.includes(0);
  const edited = isOpen && withTags(await readSource(raw, path), added, settings);
  if (edited && beyondAscii(edited) === beyondAscii(raw) && !beyondAscii(added.join(''))) {
    return Buffer.from(edited, 'latin1');
  }
  throw new Error('Its encoding is not certain. Save it as UTF-8.');
}
