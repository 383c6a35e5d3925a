/** Node's worker module, or nothing in a browser. An import would make bundlers look for it. */
export function nodeThreads() {
  return typeof Worker === 'undefined'
    ? globalThis.process?.getBuiltinModule?.('node:worker_threads')
    : undefined;
}
