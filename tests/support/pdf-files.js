// Writes PDFs line by line, so that a test sets the place and the drawing order of each.
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';

/** Each page is a list of `{ text, x, y, size, font, angle, characterSpacing }`. Pages are 612 by 792 points. */
export function pdf(pages, options = {}) {
  const file = new PDFDocument({ autoFirstPage: false, ...options });
  for (const lines of pages) {
    file.addPage({ margin: 0 });
    for (const { text, x = 72, y, size = 10, font = 'Times-Roman', angle = 0, ...rest } of lines) {
      file.save().rotate(angle, { origin: [x, y] });
      file
        .font(font)
        .fontSize(size)
        .text(text, x, y, { lineBreak: false, baseline: 'alphabetic', ...rest });
      file.restore();
    }
  }
  file.end();
  return buffer(file);
}

/** Lines one below the other. An empty string leaves a gap. */
export const column = (texts, { y = 150, ...rest } = {}) =>
  texts.map((text, row) => ({ text, y: y + 12 * row, ...rest })).filter(({ text }) => text);

/** `text` in lines of at most `width` characters. */
export const wrap = (text, width) => text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g'));
