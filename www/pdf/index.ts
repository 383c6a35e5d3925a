// A PDF as its own pages. This loads when the first PDF has been read.
import type { PdfLayout } from 'keylight/pdf';
import type { FileFormat } from '../export/format.js';
import type { Phrase } from '../phrase.js';
import { ReadingWorker } from '../reading/worker.js';
import { PdfSurface } from './surface.js';
import type { Original } from './thread.js';
import type { OpenPdf } from './types.js';
import { zoomControls } from './zoom.js';

const surface = new PdfSurface();
const controls = zoomControls(surface);

export class LoadedPdf implements OpenPdf {
  readonly surface = surface;
  readonly controls = controls;

  constructor(
    readonly original: Original,
    readonly layout: PdfLayout,
  ) {}

  /** The file is too large to store with the work, and its password must never be. */
  toJSON(): undefined {
    return undefined;
  }

  highlighted(phrases: Phrase[]): FileFormat {
    const { original, layout } = this;
    return {
      label: 'Highlighted PDF',
      hint: 'The original, with highlights that any PDF viewer shows',
      ending: 'highlighted.pdf',
      async make() {
        const worker = new ReadingWorker();
        const made = worker.run({ original, highlight: { phrases, layout } });
        return (await made.finally(() => worker.stop())) as Blob;
      },
    };
  }
}
