// The options that stay on the caller's thread, and the copy of the rest that crosses over.
import { KeylightError } from '../error.js';
import type { Options } from '../types.js';

/** Splits off one option, and leaves anything that is not an object for the checks to refuse. */
export function takeOption<T extends object, K extends keyof T>(
  options: T,
  name: K,
): [T[K] | undefined, T] {
  if (typeof options !== 'object' || options === null || !(name in options)) {
    return [undefined, options];
  }
  const { [name]: value, ...rest } = options;
  return [value, rest as T];
}

export function checkSignal(signal: unknown): void {
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new KeylightError('invalid-option', "The option 'signal' must be an AbortSignal.");
  }
}

const capInfinity = (_: string, value: unknown) =>
  value === Infinity ? Number.MAX_SAFE_INTEGER : value;

/** A request may wait its turn, and the caller may reuse its arrays meanwhile. */
export const copyOf = (options: Options) =>
  JSON.parse(JSON.stringify(options, capInfinity)) as Options;
