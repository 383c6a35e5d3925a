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
/** A page that was saved again as UTF-8 keeps its old declaration. */
const UTF_8_OR_NOT = { includeEncodings: ['ascii', 'utf-8'], noMatchEncoding: 'ascii' };

const REMEDY = 'Save it as UTF-8, or name its encoding, such as windows-1252.';

/** Bytes in which a page may declare its encoding. Many do so after the standard's 1,024. */
const HEAD = 65_536;

function declaredIn(page: Uint8Array): string | undefined {
  const sniffer = new Sniffer({ maxBytes: HEAD });
  sniffer.write(page);
  return sniffer.resultType === ResultType.DEFAULT ? undefined : sniffer.encoding;
}

async function encodingOf(bytes: Uint8Array, job: Job, declared?: string): Promise<string> {
  const settings = declared ? { ...DETECTION, ...UTF_8_OR_NOT } : DETECTION;
  const { encoding, confidence } = await withStatistics(() => chardet.detect(bytes, settings), job);
  if (declared) return encoding === 'utf-8' ? encoding : declared;
  if (!encoding) {
    const kind = 'is not a known format, nor text in a known encoding.';
    throw job.error('unsupported-format', `${kind} ${SAVE_AS}`);
  }
  // A few accents in a long table give little confidence, but then Windows-1252 is seldom wrong.
  const isSure = confidence >= chardet.MINIMUM_THRESHOLD || encoding === 'cp1252';
  const label = isSure && LABELS.get(encoding);
  if (label) return label;
  throw job.error('unknown-encoding', `is in an encoding that is not certain. ${REMEDY}`);
}

/**
 * The characters of `bytes`, by the first there is of: a byte order mark, the caller's `encoding`,
 * what a page declares, and the detector's answer. Only the caller's word excuses an invalid byte.
 */
export async function decodeText(bytes: Uint8Array, job: Job, isPage = false): Promise<string> {
  const { encoding: given } = job.options;
  if (given !== undefined && !normalizeEncoding(given)) {
    const examples = "as 'utf-8' and 'windows-1252' are";
    throw new KeylightError('invalid-option', `'${given}' is not an encoding's name, ${examples}.`);
  }
  const label =
    getBOMEncoding(bytes) ??
    given ??
    (await encodingOf(bytes, job, isPage ? declaredIn(bytes) : undefined));
  // The tables of the East Asian encodings are large.
  if (!/^utf|^windows-125/i.test(label)) await job.load(import('@exodus/bytes/encoding.js'));
  try {
    return new TextDecoder(label, { fatal: !given }).decode(bytes);
  } catch (cause) {
    const fault = `has bytes that its encoding, ${label}, lacks.`;
    throw job.error('unknown-encoding', `${fault} ${REMEDY}`, cause);
  }
}
