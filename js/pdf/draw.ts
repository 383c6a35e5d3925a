// Draws pages without the DOM, so that it can run in a worker.
import type { Job } from '../read/job.js';
import { characterMaps } from '../read/pdf/data-files.js';
import { open, type OpenedPdf, type Purpose } from '../read/pdf/engine.js';
import type { DrawOptions, PdfPages } from './types.js';

interface Scratch {
  canvas: OffscreenCanvas;
}

class CanvasFactory {
  create(width: number, height: number) {
    const canvas = new OffscreenCanvas(width, height);
    return { canvas, context: canvas.getContext('2d', { willReadFrequently: true }) };
  }

  reset({ canvas }: Scratch, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }

  destroy(scratch: Scratch): void {
    this.reset(scratch, 0, 0);
  }

  getNoAlphaContext(canvas: OffscreenCanvas) {
    return canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  }
}

/** Filters are SVG elements, which need the DOM. Given none, pdf.js works on the pixels itself. */
function FilterFactory() {
  return new Proxy({}, { get: () => () => 'none' });
}

function toDraw(): Purpose {
  const { fonts } = (globalThis.document ?? globalThis) as Partial<Document>;
  return {
    options: {
      CanvasFactory,
      FilterFactory,
      ownerDocument: { fonts },
      disableFontFace: !fonts,
      useSystemFonts: true,
    },
    moduleWith(file) {
      if (file.endsWith('.wasm')) return import('pdf-js-data/image-decoders');
      return file.endsWith('.pfb') ? import('pdf-js-data/symbol-fonts') : characterMaps(file);
    },
  };
}

async function draw({ pdf, probe }: OpenedPdf, number: number, { scale = 1, area }: DrawOptions) {
  probe.startAfresh();
  const page = await pdf.getPage(number);
  const { x, y, width, height } = area ?? { x: 0, y: 0, ...page.getViewport({ scale: 1 }) };
  const pixels = (points: number) => Math.max(1, Math.round(points * scale));
  const canvas = new OffscreenCanvas(pixels(width), pixels(height));
  const viewport = page.getViewport({ scale, offsetX: -x * scale, offsetY: -y * scale });
  const task = page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport });
  await task.promise.finally(() => page.cleanup());
  return canvas.transferToImageBitmap();
}

export async function openToDraw(bytes: Uint8Array, job: Job): Promise<PdfPages> {
  const opened = await open(bytes, job, toDraw());
  let turn: Promise<unknown> = Promise.resolve();
  return {
    close: opened.close,
    async draw(page, options = {}) {
      const { numPages } = opened.pdf;
      if (!Number.isInteger(page) || page < 1 || page > numPages)
        throw job.error('invalid-option', `has pages 1 to ${numPages}, and no page ${page}.`);
      const drawing = turn.then(() => opened.attempt(() => draw(opened, page, options)));
      turn = drawing.catch(() => undefined);
      return drawing;
    },
  };
}
