import { locator } from '../analysis/locations.js';
import type { Analysis } from '../state.js';
import { letterFinder } from './index-letters.js';

/** Consecutive pages or paragraphs that mention a phrase. */
export interface Run {
  from: number;
  to: number;
  /** The index of its first mention. */
  mention: number;
}

export const runLabel = ({ from, to }: Run) => (from === to ? `${from}` : `${from}–${to}`);

/** The phrases in alphabetical order, each with its letter and its places. */
export function indexEntries({ phrases, document, language }: Analysis) {
  const { numberOf } = locator(document);
  const { compare } = new Intl.Collator(language, { numeric: true });
  const letterOf = letterFinder(language);
  const entries = phrases.map(({ text, mentions }) => {
    const runs: Run[] = [];
    mentions.forEach((span, mention) => {
      const [number, run] = [numberOf(span), runs.at(-1)];
      if (run && number <= run.to + 1) run.to = number;
      else runs.push({ from: number, to: number, mention });
    });
    return { text, letter: letterOf(text), runs };
  });
  return entries.sort((a, b) => compare(a.letter, b.letter) || compare(a.text, b.text));
}
