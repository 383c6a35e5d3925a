import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outlineOf, readWellFormed } from '../support/documents.js';

const mail = (type, ...parts) =>
  Buffer.from(
    `From: Ada <ada@example.org>\r\nSubject: Re: Fwd: =?iso-8859-1?Q?Caf=E9_prices?=\r\nMIME-Version: 1.0\r\n` +
      `Content-Type: multipart/${type}; boundary=b\r\n\r\n${parts.map((part) => `--b\r\n${part}\r\n`).join('')}--b--\r\n`,
    'latin1',
  );

test('a mail has its subject as its title, its decoded text, and names its attachments', async () => {
  const bytes = mail(
    'mixed',
    'Content-Type: text/plain; charset=windows-1252\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\nThe caf\xe9 op=\r\nens =96 soon.\r\n\r\nAda',
    'Content-Type: application/pdf\r\nContent-Disposition: attachment; filename="menu.pdf"\r\n\r\n%PDF-',
    'Content-Type: image/png\r\n\r\nlogo',
  );
  for (const name of ['a.eml', undefined]) {
    const document = await readWellFormed(bytes, name);
    assert.equal(document.format, 'eml');
    assert.equal(document.text, 'Café prices\n\nThe café opens – soon.\n\nAda');
    assert.deepEqual(outlineOf(document), ['0 Café prices']);
    assert.deepEqual(document.unreadParts, ['menu.pdf']);
  }
});

test("a mail's HTML is read where its plain text is a stub", async () => {
  const news = 'The café opens at nine, and serves soup until the late afternoon.';
  const bytes = mail(
    'alternative',
    'Content-Type: text/plain\r\n\r\nSee https://example.org/a/long/address/of/the/letter',
    `Content-Type: text/html; charset=iso-8859-1\r\n\r\n<p>${news}</p>`,
  );
  assert.equal((await readWellFormed(bytes, 'a.eml')).text, `Café prices\n\n${news}`);
});
