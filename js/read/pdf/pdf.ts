import { Block } from '../block.js';
import { DocumentBuilder } from '../builder.js';
import { RECOGNISE } from '../formats.js';
import type { Job } from '../job.js';
import type { FileDocument } from '../types.js';
import { inReadingOrder } from './columns.js';
import { visitPages } from './engine.js';
import { maskFirstPage } from './first-page.js';
import { joinAcrossBreaks } from './flow.js';
import { markFurniture } from './furniture.js';
import { mendGlyphs, UNMAPPED } from './glyphs.js';
import { markHeadings, titleOf, type Body } from './headings.js';
import { Hyphenation } from './hyphens.js';
import { linesOf, type Line } from './lines.js';
import { paragraphsOf, type Paragraph } from './paragraphs.js';
import { Tally } from './tally.js';

function checkTextLayer(lines: Line[], job: Job): void {
  const text = lines.map((line) => line.text).join('');
  if (!text)
    throw job.error('no-text-layer', `has no text layer: it is a scan, or blank. ${RECOGNISE}`);
  if (text.replace(UNMAPPED, '').length > 0.7 * text.length) return;
  throw job.error(
    'no-text-layer',
    `has fonts that do not say which letters they show. ${RECOGNISE}`,
  );
}

function bodyOf(lines: Line[]): Body {
  const size = Tally.of(lines, ({ size, text }) => [size, text.length]).commonest ?? 0;
  const fonts = Tally.of(lines, (line) => [line.font, line.size === size ? line.text.length : 0]);
  return { size, font: fonts.commonest ?? '' };
}

function layOut(pages: Line[][], statedTitle: string): Paragraph[] {
  const body = bodyOf(pages.flat());
  markFurniture(pages, body.size);
  const paragraphs = paragraphsOf(
    pages.flatMap((lines) => inReadingOrder(lines)),
    body.size,
  );
  const firstPage = paragraphs.filter(({ first }) => first.page === paragraphs[0]?.first.page);
  const title = titleOf(firstPage, body, statedTitle);
  if (title) title.level = 0;
  maskFirstPage(firstPage, title, body);
  markHeadings(paragraphs, body);
  return joinAcrossBreaks(paragraphs, body.size);
}

function write(paragraphs: Paragraph[], pageCount: number, job: Job): FileDocument {
  const hyphenation = new Hyphenation(paragraphs.flatMap(({ lines }) => lines));
  const builder = new DocumentBuilder(job);
  const starts = [0];
  for (const { lines, level, masked } of paragraphs) {
    const block = new Block(level, masked);
    lines.forEach(({ pieces, page }, index) => {
      while (starts.length <= page) starts.push(builder.nextOffset + block.text.length);
      const next = lines[index + 1]?.text ?? '';
      for (const piece of pieces) {
        const isLast = piece === pieces.at(-1);
        block.write(isLast ? hyphenation.lineEnd(piece.text, next) : piece.text, piece.masked);
      }
    });
    builder.add(block);
  }
  const document = builder.finish('pdf');
  const startOf = (page: number) => Math.min(starts[page] ?? Infinity, document.text.length);
  const pages = Array.from({ length: pageCount }, (_, page) => ({
    start: startOf(page),
    end: startOf(page + 1),
  }));
  return { ...document, pages };
}

export async function readPdf(bytes: Uint8Array, job: Job): Promise<FileDocument> {
  const pages: Line[][] = [];
  const statedTitle = await visitPages(bytes, job, (runs, height) => {
    pages.push(linesOf(runs, pages.length, height));
  });
  checkTextLayer(pages.flat(), job);
  mendGlyphs(pages.flat());
  return write(layOut(pages, statedTitle), pages.length, job);
}
