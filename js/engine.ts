// Starts the WebAssembly module and replaces it if it ever traps.
import compressedWasm from '../build/core/keylight.wasm.gz';
import * as glue from '../build/core/keylight.js';
import { type ErrorCode, KeylightError, messageOf } from './error.js';

/** Calls made together must share one instance: a second would strand the first one's models. */
let started: Promise<unknown> | undefined;

/** The wasm is gzipped before it is encoded, since base64 spoils a server's compression of code. */
async function compile(): Promise<WebAssembly.Module> {
  const encoded = atob(compressedWasm);
  const bytes = new Uint8Array(encoded.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = encoded.charCodeAt(at);
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  // Node's web streams take longer to load than everything else together.
  if (zlib) return new WebAssembly.Module(zlib.gunzipSync(bytes));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

export async function startEngine(): Promise<void> {
  try {
    await (started ??= compile().then((module) => glue.default({ module_or_path: module })));
  } catch (cause) {
    throw new KeylightError(
      'unavailable',
      `WebAssembly with SIMD could not start (${messageOf(cause)}). ` +
        "A Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src.",
      { cause },
    );
  }
}

/** Counts the instances that have trapped; an `Engine` lives only as long as its instance. */
let generation = 0;

function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (cause) {
    if (!(cause instanceof Error)) {
      const { code, message } = cause as { code: ErrorCode; message: string };
      throw new KeylightError(code, message);
    }
    glue.__wbg_reset_state();
    generation++;
    throw new KeylightError(
      'internal',
      `Keylight failed on this input (${cause.message}), perhaps for lack of memory. ` +
        'Other calls still work; please report it.',
      { cause },
    );
  }
}

/** Loads a model, and gives a way to make calls on it that survives a trap. */
export function loadEngine(model?: Uint8Array): <T>(call: (engine: glue.Engine) => T) => T {
  const load = () => ({ engine: guarded(() => new glue.Engine(model)), generation });
  let loaded = load();
  return (call) => {
    if (loaded.generation !== generation) loaded = load();
    return guarded(() => call(loaded.engine));
  };
}
