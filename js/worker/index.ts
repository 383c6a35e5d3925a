import { checkExtractorOptions } from '../arguments.js';
import { loadoutOf } from '../models.js';
import type { ExtractorOptions, Input, Keyphrase } from '../types.js';
import { scriptAt } from './bundled-script.js';
import {
  workerExtractorOn,
  startExtractor,
  type WorkerExtractor,
  type WorkerOptions,
} from './extractor.js';
import { takeOption } from './options.js';
import { Queue } from './queue.js';

export { KeylightError, type ErrorCode } from '../error.js';
export { LANGUAGES } from '../languages.js';
export type * from '../types.js';
export type { WorkerExtractor, WorkerOptions };

export interface WorkerExtractorOptions extends ExtractorOptions {
  /** Where you serve `dist/worker-thread.js`, for a policy that forbids `blob:` workers. */
  workerUrl?: string | URL;
}

/** Starts a worker thread of its own and loads a model in it. */
export async function createExtractor(
  given: WorkerExtractorOptions = {},
): Promise<WorkerExtractor> {
  const [workerUrl, options] = takeOption(given, 'workerUrl');
  checkExtractorOptions(options);
  return startExtractor(await loadoutOf(options), workerUrl);
}

const shared = workerExtractorOn(new Queue(scriptAt(), {}));

/** The keyphrases of `input` by the default model, computed on a shared worker thread. */
export function extract(input: Input, options?: WorkerOptions): Promise<Keyphrase[]> {
  return shared.extract(input, options);
}
