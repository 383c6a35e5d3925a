// Fetches what a model needs beyond the core.
import type { Packs, Wasm } from './engine.js';
import { packsOf } from './packs.js';
import { loaded, partBytes, partOf } from './parts.js';
import type { ExtractorOptions } from './types.js';

/** What a thread needs to load a model. */
export interface Loadout {
  /** Without one, the default model. */
  file?: Uint8Array;
  /** The extended build, if the core will not do. */
  wasm?: Wasm;
  packs?: Packs;
}

/** In a model file of any format, this byte is 0 if the core can run it. */
const KIND_BYTE = 10;

export async function fileOf(model: ExtractorOptions['model'] = 'default') {
  if (model === 'default') return undefined;
  // A copy, since the bytes are needed again after a trap.
  return typeof model === 'string' ? partBytes(model) : new Uint8Array(model).slice();
}

/** For entries that cannot work without the extended build: every bundler follows this import. */
export const extendedWasm = async () => (await loaded(import('./builds/extended-wasm.js'))).default;

export async function loadoutOf({ model, languages }: ExtractorOptions): Promise<Loadout> {
  const [file, packs] = await Promise.all([fileOf(model), packsOf(languages)]);
  const wasm = file?.[KIND_BYTE] ? await partOf('extended-wasm') : undefined;
  return { file, wasm, packs: new Set(packs) };
}
