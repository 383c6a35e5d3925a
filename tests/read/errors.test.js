import assert from 'node:assert/strict';
import { test } from 'node:test';
import { articleFiles } from '../support/article.js';
import { KeylightError, readDocument } from '../support/documents.js';
import { pdf } from '../support/pdf-files.js';
import { docx, epub, odt, run, wordParagraph, zip } from '../support/zipped-files.js';

const files = await articleFiles();
const bytesOf = (text) => Buffer.from(text, 'latin1');

/** A DOCX file whose directory says that its main part unpacks to `size` bytes. */
function declaring(size) {
  const numbers = Array.from({ length: 200_000 }, (_, index) => index).join(' ');
  const bytes = Buffer.from(docx(wordParagraph(run(numbers))));
  // In a directory entry, the size stands 22 bytes before the name.
  bytes.writeUInt32LE(size, bytes.lastIndexOf('word/document.xml') - 22);
  return bytes;
}

const DRM = { 'META-INF/encryption.xml': '<e><CipherReference URI="book/text/a.xhtml"/></e>' };
const LOCKED = { 'META-INF/manifest.xml': '<m><manifest:encryption-data/></m>' };

const CASES = [
  ['empty.pdf', new Uint8Array(), 'empty-file', /is empty/],
  ['blank.txt', ' \r\n', 'empty-file', /no text/],
  ['blank.docx', docx(wordParagraph('')), 'empty-file', /no text/],
  ['app.html', '<html><script>start()</script></html>', 'empty-file', /no text/],
  ['scan.pdf', await pdf([[], []]), 'no-text-layer', /OCR/],
  ['old.doc', bytesOf('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), 'unsupported-format', /old Office file/],
  ['letter.doc', bytesOf('{\\rtf1 Hello}'), 'unsupported-format', /RTF/],
  ['photo.pdf', bytesOf('\x89PNG\r\n\x1a\n'), 'unsupported-format', /an image/],
  [
    'data.bin',
    Uint8Array.from({ length: 999 }, (_, i) => (i * i) % 251),
    'unsupported-format',
    /known format/,
  ],
  ['blank.pptx', zip({ 'ppt/presentation.xml': '<p/>' }), 'empty-file', /no text/],
  ['note.eml', 'Dear Ada, hello.', 'damaged-file', /like a mail/],
  ['blank.srt', 'No cues.', 'damaged-file', /no subtitle/],
  ['files.zip', zip({ 'a.txt': 'Text' }), 'unsupported-format', /Unpack/],
  ['bought.epub', epub('A', { 'a.xhtml': 'x' }, DRM), 'unsupported-format', /DRM/],
  ['locked.odt', odt('', { parts: LOCKED }), 'unsupported-format', /password/],
  ['cut.docx', files['article.docx'].subarray(0, 600), 'damaged-file', /cut short/],
  ['cut.pdf', files['article.pdf'].subarray(0, 300), 'damaged-file', /damaged/],
  ['login.pdf', bytesOf('<!doctype html><p>Sign in'), 'damaged-file', /web page/],
  ['flawed.docx', docx('<w:p><w:r></w:p>'), 'damaged-file', /well-formed/],
  ['understated.docx', declaring(400), 'damaged-file', /damaged/],
  ['huge.pdf', new Uint8Array(200_000_001), 'too-large', /200 MB/],
  ['bomb.docx', declaring(200_000_001), 'too-large', /unpacked.*200 MB/],
  ['longer.txt', Buffer.alloc(61e6, 'é', 'latin1'), 'too-large', /over 20,000,000/],
  ['long.txt', 'a'.repeat(20_000_001), 'too-large', /20,000,000/],
  ['long.html', `<p>${'a'.repeat(999_999)}</p>`.repeat(21), 'too-large', /20,000,000/],
];

for (const [name, source, code, cause] of CASES) {
  test(`${name} is refused as ${code}, by name and cause`, async () => {
    const error = await readDocument(source, { name }).then(assert.fail, (thrown) => thrown);
    assert.ok(error instanceof KeylightError);
    assert.equal(error.code, code, error.message);
    assert.ok(error.message.startsWith(`"${name}"`), error.message);
    assert.match(error.message, cause);
  });
}

test('a file over the limit is refused before it is loaded', async () => {
  const file = Object.defineProperties(new Blob([]), {
    size: { value: 5e9 },
    arrayBuffer: { value: assert.fail },
  });
  await assert.rejects(readDocument(file), { code: 'too-large' });
});

test('wrong arguments are named', async () => {
  for (const source of [undefined, null, 7, {}]) {
    await assert.rejects(readDocument(source), { code: 'invalid-input' });
  }
  await assert.rejects(readDocument('a', { pasword: 'x' }), {
    code: 'invalid-option',
    message: /pasword/,
  });
  await assert.rejects(readDocument('a', 'a.md'), { code: 'invalid-option' });
});
