import { checkedDocument, checkOptions } from '../arguments.js';
import type { Loadout } from '../models.js';
import type { Input, Keyphrase, Language, Options } from '../types.js';
import { scriptAt } from './bundled-script.js';
import { checkSignal, copyOf, takeOption } from './options.js';
import { Queue } from './queue.js';

export interface WorkerOptions extends Options {
  /** Aborting rejects the call with the code `aborted` and stops its work. */
  signal?: AbortSignal;
}

export interface WorkerExtractor {
  /** The keyphrases of `input`, best first. Calls run one at a time, in order. */
  extract(input: Input, options?: WorkerOptions): Promise<Keyphrase[]>;
  /** The language that `language: 'auto'` takes `input` to be in. */
  detectLanguage(input: Input): Promise<Language>;
  /** Ends the thread and rejects pending calls. A later call starts a new thread. */
  terminate(): void;
}

export type Request =
  { call: 'extract'; input: Input; options: Options } | { call: 'detectLanguage'; input: Input };

export function workerExtractorOn(queue: Queue<Request>): WorkerExtractor {
  return {
    async extract(input, given = {}) {
      const [signal, options] = takeOption(given, 'signal');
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

export async function startExtractor(loadout: Loadout, workerUrl?: string | URL) {
  const queue = new Queue<Request>(scriptAt(workerUrl), loadout);
  await queue.run();
  return workerExtractorOn(queue);
}
