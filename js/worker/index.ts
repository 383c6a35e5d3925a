import { checkedDocument, checkExtractorOptions, checkOptions } from '../arguments.js';
import type { ExtractorOptions, Input, Keyphrase, Language, Options } from '../types.js';
import { checkSignal, copyOf, split } from './options.js';
import { Queue } from './queue.js';

export { KeylightError, type ErrorCode } from '../error.js';
export type * from '../types.js';

export interface WorkerOptions extends Options {
  /** Aborting rejects the call with the code `aborted` and stops its work. */
  signal?: AbortSignal;
}

export interface WorkerExtractorOptions extends ExtractorOptions {
  /** Where you serve `dist/worker-thread.js`, for a policy that forbids `blob:` workers. */
  workerUrl?: string | URL;
}

export interface WorkerExtractor {
  /** The keyphrases of `input`, best first. Calls run one at a time, in order. */
  extract(input: Input, options?: WorkerOptions): Promise<Keyphrase[]>;
  /** The language that `language: 'auto'` takes `input` to be in. */
  detectLanguage(input: Input): Promise<Language>;
  /** Ends the thread and rejects pending calls. A later call starts a new thread. */
  terminate(): void;
}

function extractorOn(queue: Queue): WorkerExtractor {
  return {
    async extract(input, given = {}) {
      const [signal, options] = split(given, 'signal');
      const document = checkedDocument(input);
      checkOptions(options);
      checkSignal(signal);
      const request = { call: 'extract', input: document, options: copyOf(options) } as const;
      return (await queue.run(request, signal)) as Keyphrase[];
    },
    async detectLanguage(input) {
      return (await queue.run({
        call: 'detectLanguage',
        input: checkedDocument(input),
      })) as Language;
    },
    terminate: () => queue.stop(),
  };
}

/** Starts a worker thread of its own and loads a model in it. */
export async function createExtractor(
  given: WorkerExtractorOptions = {},
): Promise<WorkerExtractor> {
  const [workerUrl, options] = split(given, 'workerUrl');
  checkExtractorOptions(options);
  const queue = new Queue(options, workerUrl);
  await queue.run();
  return extractorOn(queue);
}

const shared = extractorOn(new Queue({}));

/** The keyphrases of `input` by the default model, computed on a shared worker thread. */
export function extract(input: Input, options?: WorkerOptions): Promise<Keyphrase[]> {
  return shared.extract(input, options);
}
