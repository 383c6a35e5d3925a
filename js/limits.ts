import { KeylightError } from './error.js';

/** The longest text that Keylight takes, in UTF-16 units. */
export const MAX_CHARACTERS = 20_000_000;

export function checkTextLength(length: number, subject = 'The text'): void {
  if (length <= MAX_CHARACTERS) return;
  const [found, limit] = [length, MAX_CHARACTERS].map((count) => count.toLocaleString('en'));
  throw new KeylightError(
    'too-large',
    `${subject} has ${found} characters and the limit is ${limit}. Split it into parts.`,
  );
}
