import { KeylightError } from '../error.js';
import type { ReadOptions } from './types.js';

const TYPES: Record<keyof ReadOptions, string> = {
  name: 'string',
  password: 'string',
  signal: 'object',
  onProgress: 'function',
};

export function checkReadOptions(options: unknown): void {
  const isValid = ([name, value]: [string, unknown]) =>
    Object.hasOwn(TYPES, name) &&
    (value === undefined || typeof value === TYPES[name as keyof ReadOptions]);
  const isObject = typeof options === 'object' && options !== null;
  const invalid = isObject ? Object.entries(options).find((entry) => !isValid(entry)) : ['options'];
  if (!invalid) return;
  throw new KeylightError(
    'invalid-option',
    `readDocument cannot use '${invalid[0]}'. It takes { name: string, password: string, signal: AbortSignal, onProgress: function }.`,
  );
}
