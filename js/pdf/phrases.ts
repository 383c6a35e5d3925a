import { KeylightError } from '../error.js';
import type { PdfLayout } from '../read/types.js';
import type { Span } from '../types.js';
import type { Phrase } from './types.js';

export function checkPhrases(phrases: Phrase[], { edges }: PdfLayout): void {
  const isInText = (span?: Span) =>
    [span?.start, span?.end].every((at = NaN) => Number.isInteger(at) && 2 * at <= edges.length);
  const isPhrase = (phrase?: Phrase) =>
    typeof phrase?.text === 'string' &&
    Array.isArray(phrase.mentions) &&
    phrase.mentions.every(isInText);
  if (Array.isArray(phrases) && phrases.every(isPhrase)) return;
  throw new KeylightError(
    'invalid-input',
    'highlightPdf takes a list of { text, mentions }, extracted from what readDocument gives for the same file.',
  );
}
