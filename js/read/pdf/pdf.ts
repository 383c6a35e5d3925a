import { Block } from '../block.js';
import { DocumentBuilder } from '../builder.js';
import type { Job } from '../job.js';
import type { FileDocument } from '../types.js';
import { inReadingOrder } from './columns.js';
import { drawnPages } from './drawn.js';
import { withPdf, type OpenedPdf } from './engine.js';
import { maskFirstPage } from './first-page.js';
import { joinAcrossBreaks } from './flow.js';
import { markFurniture } from './furniture.js';
import { mendGlyphs } from './glyphs.js';
import { markHeadings, titleOf, type Body } from './headings.js';
import { Hyphenation } from './hyphens.js';
import { layoutOf } from './layout.js';
import { linesOf, type Line } from './lines.js';
import { paragraphsOf, type Paragraph } from './paragraphs.js';
import { Tally } from './tally.js';
import { checkTextLayer, obstacleOn, type Obstacle } from './unread.js';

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
    lines.forEach(({ pieces, page, hasDropCap }, index) => {
      while (starts.length <= page) starts.push(builder.nextOffset + block.text.length);
      const next = lines[index + 1]?.text ?? '';
      for (const piece of pieces) {
        let { text } = piece;
        if (hasDropCap && piece === pieces[0]) text = hyphenation.lineStart(text);
        if (piece === pieces.at(-1)) text = hyphenation.lineEnd(text, next);
        block.write(text, piece.masked);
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

async function statedTitleOf({ pdf }: OpenedPdf): Promise<string> {
  const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
  return typeof Title === 'string' ? Title : '';
}

export async function readPdf(bytes: Uint8Array, job: Job): Promise<FileDocument> {
  const withLayout = job.options.layout ?? false;
  const pages: Line[][] = [];
  const obstacles: (Obstacle | undefined)[] = [];
  const sizes: number[] = [];
  const statedTitle = await withPdf(bytes, job, async (opened) => {
    for await (const drawn of drawnPages(opened, job)) {
      const lines = linesOf(drawn, pages.length, withLayout);
      pages.push(lines);
      obstacles.push(obstacleOn(drawn, lines));
      sizes.push(drawn.width, drawn.height);
    }
    return statedTitleOf(opened);
  });
  checkTextLayer(pages, obstacles, job);
  mendGlyphs(pages.flat());
  const paragraphs = layOut(pages, statedTitle);
  const document = write(paragraphs, pages.length, job);
  const unreadPages = obstacles.flatMap((obstacle, index) => (obstacle ? index + 1 : []));
  if (unreadPages.length > 0) document.unreadPages = unreadPages;
  if (withLayout) {
    const lines = paragraphs.flatMap((paragraph) => paragraph.lines);
    document.layout = layoutOf(document.text, lines, sizes);
  }
  return document;
}
