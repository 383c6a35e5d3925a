import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { chardet } from 'jschardet';
import { KeylightError } from '../error.js';
import { withStatistics } from './encoding-statistics.js';
import { SAVE_AS } from './formats.js';
import type { Job } from './job.js';

/** The encodings that the detector chooses from, each with its label in the Encoding Standard. */
const LABELS = new Map([
  // A long file that starts in ASCII more likely goes on in UTF-8 than in Windows-1252.
  ...['ascii', 'utf-8', 'utf-8-sig'].map((name) => [name, 'utf-8'] as const),
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((last) => [`cp125${last}`, `windows-125${last}`] as const),
  ...Object.entries({
    'utf-16': 'utf-16le',
    'utf-16-le': 'utf-16le',
    'utf-16-be': 'utf-16be',
    'iso8859-2': 'iso-8859-2',
    'koi8-r': 'koi8-r',
    cp932: 'shift_jis',
    euc_jis_2004: 'euc-jp',
    cp949: 'euc-kr',
    gb18030: 'gb18030',
    big5hkscs: 'big5',
  }),
]);
const DETECTION = { includeEncodings: [...LABELS.keys()], compatNames: false, maxBytes: 4_000_000 };

const REMEDY = 'Save it as UTF-8, or name its encoding, such as windows-1252.';

function declaredIn(page: Uint8Array): string | undefined {
  const sniffer = new Sniffer();
  sniffer.write(page);
  return sniffer.resultType === ResultType.DEFAULT ? undefined : sniffer.encoding;
}

async function detected(bytes: Uint8Array, job: Job): Promise<string> {
  const { encoding, confidence } = await withStatistics(
    () => chardet.detect(bytes, DETECTION),
    job,
  );
  if (!encoding) {
    throw job.error(
      'unsupported-format',
      `is not a known format, nor text in a known encoding. ${SAVE_AS}`,
    );
  }
  const label = confidence >= chardet.MINIMUM_THRESHOLD && LABELS.get(encoding);
  if (label) return label;
  throw job.error('unknown-encoding', `is in an encoding that is not certain. ${REMEDY}`);
}

/**
 * The characters of `bytes`, by the first there is of: a byte order mark, the caller's `encoding`,
 * what a page declares, and the detector's answer. Only the caller's word excuses an invalid byte.
 */
export async function decodeText(bytes: Uint8Array, job: Job, isPage = false): Promise<string> {
  const { encoding: userEncoding } = job.options;
  if (userEncoding !== undefined && !normalizeEncoding(userEncoding)) {
    throw new KeylightError(
      'invalid-option',
      `'${userEncoding}' is not the name of an encoding, as 'utf-8' and 'windows-1252' are.`,
    );
  }
  const declared = getBOMEncoding(bytes) ?? userEncoding ?? (isPage && declaredIn(bytes));
  const label = declared || (await detected(bytes, job));
  // The tables of the East Asian encodings are large.
  if (!/^utf|^windows-125/i.test(label)) await job.load(import('@exodus/bytes/encoding.js'));
  try {
    return new TextDecoder(label, { fatal: !userEncoding }).decode(bytes);
  } catch (cause) {
    throw job.error(
      'unknown-encoding',
      `has bytes that its encoding, ${label}, lacks. ${REMEDY}`,
      cause,
    );
  }
}
