import { KeylightError } from './error.js';
import type { Extractor, ExtractorOptions } from './types.js';

/** Loads a model and gives synchronous calls on it. */
export function createExtractor(options: ExtractorOptions = {}): Promise<Extractor> {
  return Promise.reject(
    new KeylightError('unavailable', 'The core is not built yet.', { cause: options }),
  );
}
