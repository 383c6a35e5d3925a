import { createExtractor } from './extractor.js';
import type { Extractor, Input, Keyphrase, Options } from './types.js';

export { KeylightError, type ErrorCode } from './error.js';
export type * from './types.js';
export { createExtractor };

let shared: Promise<Extractor> | undefined;

/** The keyphrases of `input` by the default model, best first. */
export async function extract(input: Input, options?: Options): Promise<Keyphrase[]> {
  return (await (shared ??= createExtractor())).extract(input, options);
}
