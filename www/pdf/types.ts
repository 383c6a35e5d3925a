import type { PdfLayout } from 'keylight/pdf';
import type { FileFormat } from '../export/format.js';
import type { Phrase } from '../phrase.js';
import type { Surface } from '../sheet/surface.js';
import type { Original } from './thread.js';

/** What the page holds of a PDF besides its text. */
export interface OpenPdf {
  original: Original;
  layout: PdfLayout;
  surface: Surface;
  controls: HTMLElement;
  highlighted(phrases: Phrase[]): FileFormat;
}
