// Runs pdf.js on the calling thread, with no worker file to find and nothing to download.

import { getDocument, PasswordResponses, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { WorkerMessageHandler } from 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { KeylightError, messageOf } from '../../error.js';
import { checkTextLength } from '../../limits.js';
import type { Job } from '../job.js';
import { providePromiseResolvers } from './polyfill.js';

/** Text in one font on one baseline. Points, from the top left of the page as it is shown. */
export interface Run {
  text: string;
  font: string;
  size: number;
  left: number;
  right: number;
  baseline: number;
  /** Quarter turns from upright. The position is given on a page turned back by as many. */
  turns: number;
}

/** Joins the two halves of pdf.js. Each takes only the messages that are addressed to it. */
class Loopback extends EventTarget {
  postMessage(message: { chunk?: object }, transfer: Transferable[] = []): void {
    // pdf.js reuses a chunk of text, but not the items in it, and cloning those is slow.
    const { chunk } = message;
    const data = chunk
      ? { ...message, chunk: { ...chunk } }
      : structuredClone(message, { transfer });
    queueMicrotask(() => this.dispatchEvent(Object.assign(new Event('message'), { data })));
  }
}

const TEXT_ONLY = {
  verbosity: 0,
  disableFontFace: true,
  useSystemFonts: false,
  useWorkerFetch: false,
  useWasm: false,
  isOffscreenCanvasSupported: false,
  isImageDecoderSupported: false,
};

type Matrix = [a: number, b: number, c: number, d: number, x: number, y: number];

function runOf({ str, fontName, width, transform }: TextItem, view: number[]): Run {
  const [a, b, c, d, e, f] = transform as Matrix;
  const [va, vb, vc, vd, ve, vf] = view as Matrix;
  const [x, y] = [va * e + vc * f + ve, vb * e + vd * f + vf];
  const angle = Math.atan2(vb * a + vd * b, va * a + vc * b);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const left = x * cos + y * sin;
  return {
    text: str,
    font: fontName,
    // The height across the baseline, which a slanted font's transform does not change.
    size: Math.abs(a * d - b * c) / (Math.hypot(a, b) || 1),
    left,
    right: left + width,
    baseline: y * cos - x * sin,
    turns: Math.round((angle / Math.PI) * 20) / 10,
  };
}

function explained(cause: unknown, job: Job): KeylightError {
  if (cause instanceof KeylightError) return cause;
  if (!(cause instanceof Error) || cause.name !== 'PasswordException') {
    return job.damaged(messageOf(cause).replace(/\.$/, ''), cause);
  }
  return (cause as { code?: unknown }).code === PasswordResponses.INCORRECT_PASSWORD
    ? job.error('wrong-password', 'does not open with that password. Try another.', cause)
    : job.error('password-required', 'is protected. Give its password.', cause);
}

/** Gives `onPage` each page's runs in the order in which the file draws them. Returns its stated title. */
export async function visitPages(
  bytes: Uint8Array,
  job: Job,
  onPage: (runs: Run[], height: number) => void,
): Promise<string> {
  providePromiseResolvers();
  const port = new Loopback();
  WorkerMessageHandler.initializeFromPort(port);
  const worker = PDFWorker.create({ port: port as Worker, verbosity: 0 });
  // pdf.js detaches the buffer that it is given.
  const data = bytes.slice();
  const task = getDocument({ ...TEXT_ONLY, data, worker, password: job.options.password });
  try {
    const pdf = await task.promise;
    let characters = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      await job.advance(number - 1, pdf.numPages);
      const page = await pdf.getPage(number);
      const { transform, height } = page.getViewport({ scale: 1 });
      const { items } = await page.getTextContent();
      const runs = items.flatMap((item) =>
        'str' in item && item.str ? runOf(item, transform) : [],
      );
      characters += runs.reduce((sum, { text }) => sum + text.length, 0);
      checkTextLength(characters, `${job.subject}, up to page ${number},`);
      onPage(runs, height);
    }
    const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
    return typeof Title === 'string' ? Title : '';
  } catch (cause) {
    throw explained(cause, job);
  } finally {
    await task.destroy();
    worker.destroy();
  }
}
