import { checkExtractorOptions } from './arguments.js';
import { loadCore } from './builds/core.js';
import { extractorOn } from './extractor.js';
import { loadoutOf } from './models.js';
import { loaded } from './parts.js';
import type { Extractor, ExtractorOptions, Input, Keyphrase, Options } from './types.js';

export { KeylightError, type ErrorCode } from './error.js';
export type * from './types.js';

/** Loads a model and gives synchronous calls on it. */
export async function createExtractor(options: ExtractorOptions = {}): Promise<Extractor> {
  checkExtractorOptions(options);
  const { file, wasm } = await loadoutOf(options.model);
  if (!wasm) return extractorOn(await loadCore(file));
  const { loadExtended } = await loaded(import('./builds/extended.js'));
  return extractorOn(await loadExtended(wasm, file));
}

let shared: Extractor | undefined;

/** The keyphrases of `input` by the default model, best first. */
export async function extract(input: Input, options?: Options): Promise<Keyphrase[]> {
  // Without `createExtractor`, so that a bundler can drop it and the models that it loads.
  shared ??= extractorOn(await loadCore());
  return shared.extract(input, options);
}
