import { KeylightError } from '../error.js';
import type { ReadOptions } from './types.js';

const TYPES: Record<keyof ReadOptions, string> = {
  name: 'string',
  password: 'string',
  layout: 'boolean',
  encoding: 'string',
  signal: 'object',
  onProgress: 'function',
};

/** `more` has the types of the options that only this `call` takes. */
export function checkReadOptions(options: unknown, call = 'readDocument', more = {}): void {
  const types: Record<string, string> = { ...TYPES, ...more };
  const isValid = ([name, value]: [string, unknown]) =>
    Object.hasOwn(types, name) && (value === undefined || typeof value === types[name]);
  const isObject = typeof options === 'object' && options !== null;
  const invalid = isObject ? Object.entries(options).find((entry) => !isValid(entry)) : ['options'];
  if (!invalid) return;
  const shape = Object.entries(types).map(
    ([name, type]) => `${name}: ${name === 'signal' ? 'AbortSignal' : type}`,
  );
  throw new KeylightError(
    'invalid-option',
    `${call} cannot use '${invalid[0]}'. It takes { ${shape.join(', ')} }.`,
  );
}
