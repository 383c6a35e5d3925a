import { checkExtractorOptions } from './arguments.js';
import { loadCore } from './builds/core.js';
import type { Packs } from './engine.js';
import { extractorOn } from './extractor.js';
import { loadoutOf } from './models.js';
import { packOf, withPacks } from './packs.js';
import { loaded } from './parts.js';
import type { Extractor, ExtractorOptions, Input, Keyphrase, Options } from './types.js';

export { KeylightError, type ErrorCode } from './error.js';
export { LANGUAGES } from './languages.js';
export type * from './types.js';

/** Loads a model and gives synchronous calls on it. */
export async function createExtractor(options: ExtractorOptions = {}): Promise<Extractor> {
  checkExtractorOptions(options);
  const { file, wasm, packs } = await loadoutOf(options);
  if (!wasm) return extractorOn(await loadCore(file, packs));
  const { loadExtended } = await loaded(import('./builds/extended.js'));
  return extractorOn(await loadExtended(wasm, file, packs));
}

let shared: Extractor | undefined;
const sharedPacks: Packs = new Set();

/** The keyphrases of `input` by the default model, best first. */
export async function extract(input: Input, options?: Options): Promise<Keyphrase[]> {
  // Without `createExtractor`, so that a bundler can drop it and the models that it loads.
  const extractor = (shared ??= extractorOn(await loadCore(undefined, sharedPacks)));
  return withPacks(
    () => extractor.extract(input, options),
    async (language) => sharedPacks.add(await packOf(language)),
  );
}
