// pdf.js writes the annotations as an incremental update, encrypted if the file is.
import { AnnotationEditorType } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { PageViewport } from 'pdfjs-dist/types/src/display/page_viewport.js';
import type { Job } from '../read/job.js';
import { withPdf } from '../read/pdf/engine.js';
import { split } from '../read/pdf/split.js';
import type { PdfLayout } from '../read/types.js';
import { boxesOf, pageSizesOf } from './boxes.js';
import type { Box, Phrase } from './types.js';

/** The page shows through, as highlights are blended by multiplying. */
const YELLOW = [255, 226, 102];
/** pdf.js saves the stored values whose keys start so. */
const NEW_ANNOTATION = 'pdfjs_internal_editor_';

type Point = [x: number, y: number];
/** In the order that viewers expect, as the text reads: top left, top right, bottom left, bottom right. */
type Corners = [Point, Point, Point, Point];

function cornersOf({ x, y, width, height, angle }: Box, viewport: PageViewport): Corners {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corner = (along: number, down: number) =>
    viewport.convertToPdfPoint(x + along * cos - down * sin, y + along * sin + down * cos) as Point;
  return [corner(0, 0), corner(width, 0), corner(0, height), corner(width, height)];
}

function highlightOf(quads: Corners[], pageIndex: number, contents: string) {
  const bound = (pick: (a: number, b: number) => number) =>
    quads.flat().reduce(([x, y], point): Point => [pick(x, point[0]), pick(y, point[1])]);
  return {
    annotationType: AnnotationEditorType.HIGHLIGHT,
    pageIndex,
    contents,
    user: 'Keylight',
    color: YELLOW,
    opacity: 1,
    rect: [...bound(Math.min), ...bound(Math.max)],
    quadPoints: quads.flat(2),
    outlines: quads.map(([a, b, c, d]) => [a, b, d, c].flat()),
  };
}

export function annotate(bytes: Uint8Array, phrases: Phrase[], layout: PdfLayout, job: Job) {
  const mentions = phrases
    .flatMap(({ text, mentions }) => mentions.map((span) => ({ ...span, text })))
    .sort((a, b) => a.start - b.start);
  return withPdf(bytes, job, async ({ pdf }) => {
    if (pdf.numPages !== pageSizesOf(layout).length)
      throw job.error('invalid-option', "is not the file that 'layout' was read from.");
    let count = 0;
    for (const mention of mentions) {
      await job.pause();
      for (const boxes of split(boxesOf(layout, mention), (a, b) => a.page !== b.page)) {
        const { page } = boxes[0] as Box;
        const viewport = (await pdf.getPage(page)).getViewport({ scale: 1 });
        const quads = boxes.map((box) => cornersOf(box, viewport));
        const highlight = highlightOf(quads, page - 1, mention.text);
        pdf.annotationStorage.setValue(NEW_ANNOTATION + count++, highlight);
      }
    }
    return count > 0 ? pdf.saveDocument() : Uint8Array.from(bytes);
  });
}
