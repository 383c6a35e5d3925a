import { nodeModule } from '../node-module.js';

/**
 * Node's worker module, or nothing in a browser. Deno and Bun have web workers too, but Deno's
 * take no classic script, and an idle one would keep the process alive.
 */
export function nodeThreads() {
  const isServer = typeof Worker === 'undefined' || 'Deno' in globalThis || 'Bun' in globalThis;
  return isServer ? nodeModule('node:worker_threads') : undefined;
}
