// Starts a WebAssembly build and replaces its instance if it ever traps.
import { fromBase64 } from './base64.js';
import { errorOf, type Failure, KeylightError, messageOf } from './error.js';
import { gunzip } from './gunzip.js';
import { nodeModule } from './node-module.js';

/** A build, gzipped and in base64, or as compiled by a host that forbids compiling at run time. */
export type Wasm = string | WebAssembly.Module;

/** What wasm-bindgen writes for each build. */
interface Glue<Engine> {
  start(options: { module_or_path: BufferSource | WebAssembly.Module }): Promise<unknown>;
  startNow(options: { module: BufferSource }): unknown;
  reset(): void;
  Engine: new (file?: Uint8Array) => Engine;
}

/** The language packs that an engine is to have. More may be added between calls. */
export type Packs = Set<Uint8Array>;

/** Makes a call on a loaded model, and survives a trap. */
export type WithEngine<Engine> = <T>(call: (engine: Engine) => T) => T;

/** The wasm is gzipped before it is encoded, since base64 spoils a server's compression of code. */
async function start(glue: Glue<unknown>, wasm: Wasm): Promise<unknown> {
  if (typeof wasm !== 'string') return glue.start({ module_or_path: wasm });
  const module = await gunzip(fromBase64(wasm));
  return nodeModule('node:zlib')
    ? glue.startNow({ module })
    : glue.start({ module_or_path: module });
}

const remedy = () =>
  'document' in globalThis || 'importScripts' in globalThis
    ? "A Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src."
    : "For an edge host, bundle with the export condition 'workerd' or 'edge-light'.";

/** Gives the call that starts one build from its `wasm`, once, and loads a model into it. */
export function loaderOf<Engine extends { addPack(file: Uint8Array): void }>(glue: Glue<Engine>) {
  let started: Promise<unknown> | undefined;
  /** Counts the instances that have trapped; an `Engine` lives only as long as its instance. */
  let generation = 0;

  function guarded<T>(call: () => T): T {
    try {
      return call();
    } catch (cause) {
      if (!(cause instanceof Error)) throw errorOf(cause as Failure);
      glue.reset();
      generation++;
      throw new KeylightError(
        'internal',
        `Keylight failed on this input (${cause.message}), perhaps for lack of memory. ` +
          'Other calls still work; please report it.',
        { cause },
      );
    }
  }

  return async (
    wasm: Wasm,
    file?: Uint8Array,
    packs: Packs = new Set(),
  ): Promise<WithEngine<Engine>> => {
    try {
      await (started ??= start(glue, wasm));
    } catch (cause) {
      started = undefined;
      throw new KeylightError(
        'unavailable',
        `WebAssembly with SIMD could not start (${messageOf(cause)}). ${remedy()}`,
        { cause },
      );
    }
    const load = () => ({ engine: guarded(() => new glue.Engine(file)), generation, packs: 0 });
    let loaded = load();
    return (call) => {
      if (loaded.generation !== generation) loaded = load();
      return guarded(() => {
        for (; loaded.packs < packs.size; loaded.packs++) {
          loaded.engine.addPack([...packs][loaded.packs] as Uint8Array);
        }
        return call(loaded.engine);
      });
    };
  };
}
