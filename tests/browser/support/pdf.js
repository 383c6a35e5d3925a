import { createHash } from 'node:crypto';

const PADDING = Buffer.from(
  '28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a',
  'hex',
);
const md5 = (...parts) => createHash('md5').update(Buffer.concat(parts)).digest();

/** Node's OpenSSL no longer offers this cipher. */
function rc4(key, data) {
  const box = Array.from({ length: 256 }, (_, index) => index);
  const swap = (a, b) => ([box[a], box[b]] = [box[b], box[a]]);
  for (let i = 0, j = 0; i < 256; i++) swap(i, (j = (j + box[i] + key[i % key.length]) % 256));
  let [i, j] = [0, 0];
  return data.map((byte) => {
    i = (i + 1) % 256;
    swap(i, (j = (j + box[i]) % 256));
    return byte ^ box[(box[i] + box[j]) % 256];
  });
}

/** Revision 2 of the standard security handler (ISO 32000-1, 7.6.3). */
function lock(password) {
  const padded = Buffer.concat([Buffer.from(password), PADDING]).subarray(0, 32);
  const owner = rc4(md5(padded).subarray(0, 5), padded);
  const key = md5(padded, owner, Buffer.alloc(4, 0xff), Buffer.from('id')).subarray(0, 5);
  const [o, u] = [owner, rc4(key, PADDING)].map((bytes) => bytes.toString('hex'));
  return {
    trailer: `/ID [(id) (id)] /Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O <${o}> /U <${u}> >>`,
    encrypt: (number, data) =>
      rc4(md5(key, Buffer.from([number, 0, 0, 0, 0])).subarray(0, 10), data),
  };
}

/** A PDF with one ASCII text on each page. */
export function makePdf(texts, password) {
  const { trailer = '', encrypt = (_, data) => data } = password ? lock(password) : {};
  const font = '<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>';
  const kids = texts.map((_, index) => `${3 + 2 * index} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${texts.length} /MediaBox [0 0 595 842] >>`,
  ];
  for (const text of texts) {
    const lines = text.split('\n').flatMap((line) => line.match(/\S.{0,79}(?= |$)/g) ?? ['']);
    const drawing = `BT /F 11 Tf 14 TL 72 720 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`;
    const number = objects.length + 2;
    const stream = encrypt(number, Buffer.from(drawing)).toString('latin1');
    objects.push(
      `<< /Type /Page /Parent 2 0 R /Resources ${font} /Contents ${number} 0 R >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    );
  }
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\n`;
  return Buffer.from(`${file}${table}${end}startxref\n${file.length}\n%%EOF\n`, 'latin1');
}
