// What the reading worker does with a PDF that has been read. A worker serves one file.
import { highlightPdf, openPdf } from 'keylight/pdf';
import type { DrawOptions, PdfLayout, PdfPages, Phrase } from 'keylight/pdf';

export interface Original {
  file: File;
  password?: string;
}

export type PdfRequest = { original: Original } & (
  { draw: DrawOptions & { page: number } } | { highlight: { phrases: Phrase[]; layout: PdfLayout } }
);

let opened: Promise<PdfPages> | undefined;

export async function answer(request: PdfRequest): Promise<ImageBitmap | Blob> {
  const { file, password } = request.original;
  if ('draw' in request) {
    opened ??= openPdf(file, { password });
    return (await opened).draw(request.draw.page, request.draw);
  }
  const { phrases, layout } = request.highlight;
  const bytes = await highlightPdf(file, phrases, { password, layout });
  return new Blob([bytes], { type: 'application/pdf' });
}
