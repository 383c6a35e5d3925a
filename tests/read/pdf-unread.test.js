// Pages that cannot be read are named, and files that would take too much are refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brotliCompressSync, constants, deflateSync } from 'node:zlib';
import { SECTIONS } from '../support/article.js';
import { describeUnread, readDocument, readWellFormed } from '../support/documents.js';
import { wrap } from '../support/pdf-files.js';
import { PICTURE, rawPdf, show, showLines } from '../support/raw-pdf.js';

const [first] = Object.values(SECTIONS).flat();
const prose = showLines(wrap(first, 80));
const stamp = show('Downloaded from the county archive', { y: 770 });

/** Stored without compression, so that it still unpacks when some of it is overwritten. */
const overwritten = deflateSync(prose.repeat(4), { level: 0 }).fill('x', 7, 40);

const UNREAD = {
  'a stream with changed bytes': { content: overwritten, filter: '/Fl' },
  'a scan': PICTURE,
  'a scan with a stamp': PICTURE + stamp,
  'letters turned into outlines': `72 72 m ${'1 2 3 4 5 6 c '.repeat(600)} f`,
  'a stream that does not unpack': { content: 'not what it says', filter: '/FlateDecode' },
  'a stream that is cut short': { content: deflateSync(prose).subarray(0, 60), filter: '/Fl' },
  'a missing stream': { content: '', entries: '/Contents 99 0 R' },
  'a million saved states': 'q '.repeat(1e6),
  'a string without end': `(${'a'.repeat(11e6)}`,
  'a missing form': `${prose} /Lost Do`,
};

for (const [kind, page] of Object.entries(UNREAD)) {
  test(`${kind} is listed as unread, and the other pages are read`, async () => {
    const document = await readWellFormed(rawPdf([prose, page, prose]));
    assert.deepEqual(document.unreadPages, [2]);
    assert.ok(document.text.startsWith(first) && document.text.endsWith(first));
  });
}

test('a page whose own entry is wiped out is listed, and those after it are read', async () => {
  const whole = rawPdf([prose, prose, prose]).toString('latin1');
  for (const page of [1, 2, 3]) {
    const entry = new RegExp(`^${1 + 2 * page} 0 obj\n.*`, 'm');
    const wiped = whole.replace(entry, ({ length }) => ' '.repeat(length));
    const { unreadPages, text } = await readWellFormed(Buffer.from(wiped, 'latin1'));
    assert.deepEqual([unreadPages, text], [[page], `${first}\n\n${first}`]);
  }
});

test('a blank page and a scan with recognised text are not unread', async () => {
  const document = await readWellFormed(rawPdf([prose, '', `${PICTURE} 3 Tr ${prose}`, stamp]));
  assert.equal(document.unreadPages, undefined);
});

test('a file with no page that can be read fails with the cause', async () => {
  const scans = rawPdf([PICTURE + stamp, PICTURE + stamp]);
  await assert.rejects(readDocument(scans), { code: 'no-text-layer' });
  const broken = rawPdf([UNREAD['a stream that does not unpack']]);
  await assert.rejects(readDocument(broken), { code: 'damaged-file' });
});

test('unread pages are described in stretches', () => {
  const describe = (unreadPages) => describeUnread({ unreadPages }, 'a.pdf');
  assert.match(describe([1, 2, 3, 7, 9, 10]), /^Pages 1–3, 7, 9–10 of "a.pdf" could not be read/);
  assert.match(describe([4]), /^Page 4 of /);
  assert.match(describe(Array.from({ length: 50 }, (_, n) => 2 * n + 1)), /23 and more, 50 in all/);
  assert.equal(describe(undefined), undefined);
});

test('a page that unpacks past the limit is refused, however it is packed', async () => {
  const spaces = Buffer.alloc(210e6, ' ');
  const packed = deflateSync(spaces, { level: 1 });
  const quickly = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };
  const pages = [
    { content: deflateSync(packed), filter: '[/Fl /Fl]' },
    { content: brotliCompressSync(spaces, quickly), filter: '/BrotliDecode' },
    { content: deflateSync(Buffer.alloc(4e6, '8120', 'hex')), filter: '[/Fl /RunLengthDecode]' },
    { content: spaces.subarray(0, 1e6), repeats: 1000 },
  ];
  for (const page of pages) {
    const refusal = { code: 'too-large', message: /200 MB to unpack/ };
    await assert.rejects(readDocument(rawPdf([prose, page])), refusal, page.filter);
  }
});

test('so is a page of millions of characters', async () => {
  await assert.rejects(readDocument(rawPdf([show('a'.repeat(2_100_000))])), { code: 'too-large' });
});
