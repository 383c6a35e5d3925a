/**
 * One of Node's own modules, where there are any. An `import` would make bundlers look for it.
 * Next.js gives edge routes a `process` with no versions, whose every function throws.
 */
export const nodeModule: typeof process.getBuiltinModule = (name: string) =>
  (globalThis.process?.versions?.node && globalThis.process.getBuiltinModule?.(name)) || undefined;
