// Runs pdf.js on the calling thread, with no worker file to find and nothing to fetch.

import { getDocument, PasswordResponses, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { WorkerMessageHandler } from 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import type { PDFDocumentProxy } from 'pdfjs-dist/types/src/display/api.js';
import { fromBase64 } from '../../base64.js';
import { KeylightError, messageOf } from '../../error.js';
import { gunzip } from '../../gunzip.js';
import type { Job } from '../job.js';
import { characterMaps, type DataModule } from './data-files.js';
import { providePromiseResolvers } from './polyfill.js';
import { Probe } from './probe.js';

interface Message {
  chunk?: object;
  data?: { evaluatorOptions?: { probe?: Probe } };
}

/** Joins the two halves of pdf.js. Each takes only the messages that are addressed to it. */
class Loopback extends EventTarget {
  constructor(private readonly probe: Probe) {
    super();
  }

  postMessage(message: Message, transfer?: Transferable[] | null): void {
    // pdf.js reuses a chunk of text, but not the items in it, and cloning those is slow.
    const data: Message =
      message.chunk && 'items' in message.chunk
        ? { ...message, chunk: { ...message.chunk } }
        : structuredClone(message, { transfer: transfer ?? [] });
    if (data.data?.evaluatorOptions) data.data.evaluatorOptions.probe = this.probe;
    queueMicrotask(() => this.dispatchEvent(Object.assign(new Event('message'), { data })));
  }
}

/** What a file is opened for: the options of pdf.js, and the module that holds each data file. */
export interface Purpose {
  options: object;
  moduleWith(file: string): DataModule | undefined;
}

const TEXT_ONLY: Purpose = {
  options: {
    disableFontFace: true,
    useSystemFonts: false,
    useWasm: false,
    isOffscreenCanvasSupported: false,
    isImageDecoderSupported: false,
    // The glyphs of a bitmap font are the only pictures that get decoded.
    maxImageSize: 4096 ** 2,
  },
  moduleWith: characterMaps,
};

export interface OpenedPdf {
  pdf: PDFDocumentProxy;
  probe: Probe;
  /** Does `work`, and fails with a `KeylightError` that names the first cause. */
  attempt<Result>(work: () => Promise<Result>): Promise<Result>;
  close: () => Promise<void>;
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

export async function open(bytes: Uint8Array, job: Job, purpose = TEXT_ONLY): Promise<OpenedPdf> {
  providePromiseResolvers();
  const probe = new Probe(job);
  class BinaryDataFactory {
    async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
      const module = purpose.moduleWith(filename);
      const files =
        module && (await job.load(module).catch((error: KeylightError) => probe.fail(error)));
      const packed = files?.default[filename];
      if (!packed) throw new Error(`There is no ${filename}.`);
      return gunzip(fromBase64(packed));
    }
  }
  const port = new Loopback(probe);
  WorkerMessageHandler.initializeFromPort(port);
  const worker = PDFWorker.create({ port: port as unknown as Worker, verbosity: 0 });
  const task = getDocument({
    ...purpose.options,
    // pdf.js detaches the buffer that it is given.
    data: bytes.slice(),
    password: job.options.password,
    worker,
    verbosity: 0,
    useWorkerFetch: false,
    BinaryDataFactory,
  });
  const attempt = <Result>(work: () => Promise<Result>) =>
    work()
      .finally(() => probe.throwIfFailed())
      .catch((cause: unknown) => Promise.reject(explained(cause, job)));
  const close = () => task.destroy().finally(() => worker.destroy());
  try {
    return { pdf: await attempt(() => task.promise), probe, attempt, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function withPdf<Result>(
  bytes: Uint8Array,
  job: Job,
  use: (opened: OpenedPdf) => Promise<Result>,
): Promise<Result> {
  const opened = await open(bytes, job);
  return opened.attempt(() => use(opened)).finally(opened.close);
}
