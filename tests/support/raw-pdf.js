// Writes PDFs operator by operator, for what a well-behaved library will not write.
import { deflateSync } from 'node:zlib';

const cidFont = (name, encoding, ordering) =>
  `<</Subtype/Type0/BaseFont/${name}/Encoding/${encoding}/DescendantFonts[<</Subtype/CIDFontType0/BaseFont/${name}
  /CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>/FontDescriptor<</FontName/${name}/Flags 6>>>>]>>`;

/** All but `Latin` are not embedded, and need Adobe's character maps. */
const FONTS = Object.entries({
  Latin: '<</Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>',
  Simplified: cidFont('STSong-Light', 'UniGB-UCS2-H', 'GB1'),
  Traditional: cidFont('MSung-Light', 'UniCNS-UCS2-H', 'CNS1'),
  Japanese: cidFont('HeiseiMin-W3', 'UniJIS-UCS2-H', 'Japan1'),
  Vertical: cidFont('HeiseiMin-W3', 'UniJIS-UCS2-V', 'Japan1'),
  Korean: cidFont('HYSMyeongJo-Medium', 'UniKS-UCS2-H', 'Korea1'),
})
  .map(([name, font]) => `/${name} ${font}`)
  .join('');

/** Operators that show `text`, with `y` counted from the top of the page. */
export function show(text, { x = 72, y = 150, size = 10, font = 'Latin' } = {}) {
  const bytes =
    font === 'Latin' ? Buffer.from(text, 'latin1') : Buffer.from(text, 'utf16le').swap16();
  return `BT /${font} ${size} Tf ${x} ${792 - y} Td <${bytes.toString('hex')}> Tj ET\n`;
}

export const showLines = (texts, { y = 150, ...rest } = {}) =>
  texts.map((text, row) => show(text, { y: y + 14 * row, ...rest })).join('');

export const PICTURE = 'q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q\n';

/**
 * A page is its operators, or `{ content, filter, entries, repeats }`: its stream as it is stored,
 * more entries for its dictionary, and how many times it lists that stream.
 */
export function rawPdf(pages) {
  const kids = pages.map((_, index) => `${3 + 2 * index} 0 R`).join(' ');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]/MediaBox[0 0 612 792]/Resources<</Font<<${FONTS}>>
    /Properties<</Header<</Type/Pagination/Subtype/Header>>>>>>>>`,
    ...pages.flatMap((page, index) => {
      const stored =
        typeof page === 'string' ? { content: deflateSync(page), filter: '/Fl' } : page;
      const { content, filter, entries = '', repeats = 1 } = stored;
      const body = Buffer.from(content).toString('latin1');
      return [
        `<</Type/Page/Parent 2 0 R/Contents[${`${4 + 2 * index} 0 R `.repeat(repeats)}]${entries}>>`,
        `<</Length ${body.length}${filter ? `/Filter ${filter}` : ''}>>\nstream\n${body}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.7\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}
