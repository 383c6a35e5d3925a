import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

import { SAVE_AS } from './formats.js';
import type { Job } from './job.js';

/** The encodings of the languages that Keylight ranks. More would only add wrong guesses. */
const DETECTION = {
  includeEncodings: 'ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 cp1251 koi8-r'.split(
    ' ',
  ),
  compatNames: false,
  maxBytes: 4_000_000,
};

export function decodeText(bytes: Uint8Array, job: Job): string {
  const { encoding } = chardet.detect(bytes, DETECTION);
  if (!encoding) {
    throw job.error(
      'unsupported-format',
      `holds neither UTF-8 text nor a known format. ${SAVE_AS}`,
    );
  }
  // The Encoding Standard writes 'utf-16le' for 'utf-16-le', and takes 'ascii' for Windows-1252,
  // where a long file that starts in ASCII more likely goes on in UTF-8.
  return legacyHookDecode(bytes, encoding.replace('16-', '16').replace('ascii', 'utf-8'));
}
