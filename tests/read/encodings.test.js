import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeFile, readDocument } from '../support/documents.js';
import { epub } from '../support/zipped-files.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';

const encoded = (text, encoding) => createSinglebyteEncoder(encoding)(text);
const textOf = async (bytes, options) => (await readDocument(bytes, options)).text;

const SHORT = 'La qualità del caffè è importante. Il caffè è più buono in città.';

const SAMPLES = {
  'windows-1252':
    'Le café équitable arrive par bateau. Les épiceries le vendent plus cher, à 5 €, mais il paie mieux les récoltes.',
  'windows-1250':
    'Słone bagna chronią wybrzeże przed powodzią i gromadzą węgiel, dzięki czemu są ważne dla całego środowiska.',
  'windows-1251': 'Соленые болота защищают берег от наводнений и сохраняют углерод',
  'koi8-r': 'Соленые болота защищают берег от наводнений и сохраняют углерод',
  'windows-1253': 'Τα αλμυρά έλη προστατεύουν την ακτή από τις πλημμύρες και αποθηκεύουν άνθρακα.',
  'windows-1255': 'ביצות המלח מגינות על החוף מפני שיטפונות והן אוגרות פחמן במשך שנים רבות.',
};

for (const [encoding, text] of Object.entries(SAMPLES)) {
  test(`${encoding} is detected`, async () => {
    assert.equal(await textOf(encoded(text, encoding)), text);
  });
}

test('a table with one accent is detected as Windows-1252', async () => {
  const text = `${'1;2024-03-01;The box was open;3.5\r\n'.repeat(50)}2;2024-03-02;Thanks, José;5`;
  assert.equal(await decodeFile(Buffer.from(text, 'latin1')), text);
});

test('Unicode is decoded with and without a byte order mark', async () => {
  const text = 'The café’s “naïve” owner charges €5 for a coffee.\r\n\r\nIt is worth it.';
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
  const utf8 = Buffer.from(`\uFEFF${text}`);
  for (const bytes of [
    utf8,
    utf8.subarray(3),
    utf16,
    utf16.subarray(2),
    Buffer.from(utf16).swap16(),
  ]) {
    assert.equal(await textOf(bytes, { name: 'a.txt' }), text);
  }
});

test('one accent after a megabyte of ASCII is decoded in either encoding', async () => {
  const text = `${'The coffee is good here. '.repeat(40_000)}Visit the café today.`;
  for (const encoding of ['utf8', 'latin1']) {
    assert.equal((await textOf(Buffer.from(text, encoding))).slice(-21), 'Visit the café today.');
  }
});

test('a page or a chapter is decoded as it declares', async () => {
  const page = Buffer.from('<html><meta charset="Shift_JIS"><p>\x92\xaa', 'latin1');
  assert.equal(await textOf(page), '潮');
  const chapter = encoded('<?xml version="1.0" encoding="ISO-8859-15"?><p>bœuf</p>', 'iso-8859-15');
  assert.equal(await textOf(epub('A', { a: '' }, { 'book/text/a': chapter })), 'A\n\nbœuf');
});

test('a declaration may come late, and does not hold for a page saved again as UTF-8', async () => {
  const page = (charset) => `<html><!-- ${'x'.repeat(5000)} --><meta charset="${charset}"><p>Kühe`;
  assert.equal(await textOf(Buffer.from(page('iso-8859-1'), 'latin1')), 'Kühe');
  for (const old of ['iso-8859-1', 'gb2312'])
    assert.equal(await textOf(Buffer.from(page(old))), 'Kühe');
});

test('a text that only quotes a declaration is not decoded by it', async () => {
  const text = 'Écrivez `<meta charset="koi8-r">` en tête.';
  assert.equal(await textOf(Buffer.from(text), { name: 'a.md' }), text);
});

test('an uncertain or broken encoding is refused, and the option settles it', async () => {
  const stray = Buffer.concat([
    Buffer.from('<html><meta charset="utf-8"><p>café '),
    Buffer.of(0xa9),
  ]);
  for (const [bytes, encoding, text] of [
    [Buffer.from(SHORT, 'latin1'), 'windows-1252', SHORT],
    [stray, 'UTF-8', 'café \uFFFD'],
  ]) {
    await assert.rejects(readDocument(bytes), { code: 'unknown-encoding', message: /encoding/ });
    assert.equal(await textOf(bytes, { encoding }), text);
  }
  assert.equal(await decodeFile(Uint8Array.of(0xe8), 'a.csv', 'latin1'), 'è');
  await assert.rejects(readDocument(stray, { encoding: 'ansi' }), { code: 'invalid-option' });
});
