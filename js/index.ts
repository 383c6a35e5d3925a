import { createExtractor } from './extractor.js';
import type { Extractor, Input, Keyphrase, Options } from './types.js';

export { KeylightError, type ErrorCode } from './error.js';
export type * from './types.js';
export { createExtractor };

let shared: Extractor | undefined;

/** The keyphrases of `input` by the default model, best first. */
export async function extract(input: Input, options?: Options): Promise<Keyphrase[]> {
  shared ??= await createExtractor();
  return shared.extract(input, options);
}
