// Fetches what a model needs beyond the core. Each `import` names its file, so bundlers follow it.
import { fromBase64 } from './engine.js';
import { KeylightError, messageOf } from './error.js';
import type { ExtractorOptions } from './types.js';

/** What a thread needs to load a model. */
export interface Loadout {
  /** Without one, the default model. */
  file?: Uint8Array;
  /** The extended build, if the core will not do. */
  wasm?: string;
}

const SHIPPED = {
  c45: () => import('../models/papers/c45.klm'),
  bayes: () => import('../models/papers/bayes.klm'),
  kea: () => import('../models/papers/kea.klm'),
  sztergak: () => import('../models/papers/sztergak.klm'),
};

/** Where a model file gives its kind. The core runs kind 0. */
const KIND_BYTE = 10;

export function loaded<Module>(module: Promise<Module>): Promise<Module> {
  return module.catch((cause: unknown) => {
    throw new KeylightError(
      'unavailable',
      `A part of Keylight did not load (${messageOf(cause)}). Serve the whole of dist/.`,
      { cause },
    );
  });
}

export async function fileOf(model: ExtractorOptions['model'] = 'default') {
  if (model === 'default') return undefined;
  // A copy, since the bytes are needed again after a trap.
  if (typeof model !== 'string') return new Uint8Array(model).slice();
  return fromBase64((await loaded(SHIPPED[model]())).default);
}

export const extendedWasm = async () => (await loaded(import('./builds/extended-wasm.js'))).default;

export async function loadoutOf(model: ExtractorOptions['model']): Promise<Loadout> {
  const file = await fileOf(model);
  return { file, wasm: file?.[KIND_BYTE] ? await extendedWasm() : undefined };
}
