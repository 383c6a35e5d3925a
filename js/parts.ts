// Parts are the data files in dist/on-demand/, which load on first use. No `import` in an entry
// names one, or esbuild would put them all into every bundle that it does not split.
import { fromBase64 } from './base64.js';
import type { Wasm } from './engine.js';
import { KeylightError, messageOf } from './error.js';

type Load = () => Promise<{ default: Wasm }>;

// scripts/on-demand.ts defines these two.
/** The parts that `keylight/include/…` has named to a bundler. */
declare const includedParts: () => Record<string, Load | undefined> | undefined;
/** An `import` that bundlers leave alone. */
declare const importAtRunTime: (address: string) => ReturnType<Load>;

const SERVE_ALL = 'Serve the whole of dist/';

export function loaded<Module>(module: Promise<Module>, remedy = SERVE_ALL): Promise<Module> {
  return module.catch((cause: unknown) => {
    const message = `A part of Keylight did not load (${messageOf(cause)}). ${remedy}.`;
    throw new KeylightError('unavailable', message, { cause });
  });
}

/** A part as it is stored. */
export async function partOf(name: string): Promise<Wasm> {
  const module = includedParts()?.[name]?.() ?? importAtRunTime(`./on-demand/${name}.js`);
  const remedy = `${SERVE_ALL}, or in a bundle add: import 'keylight/include/${name}'`;
  return (await loaded(module, remedy)).default;
}

export const partBytes = async (name: string) => fromBase64((await partOf(name)) as string);
