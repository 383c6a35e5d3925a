import { KeylightError } from '../error.js';

/** The most bytes in a file, and in the parts of a zipped file that hold its text. */
export const MAX_BYTES = 200_000_000;

export function checkSize(bytes: number, subject: string): void {
  if (bytes <= MAX_BYTES) return;
  throw new KeylightError(
    'too-large',
    `${subject} is over the limit of ${MAX_BYTES / 1e6} MB. Split it into parts.`,
  );
}
