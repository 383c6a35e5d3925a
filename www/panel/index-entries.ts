import { locator } from '../analysis/locations.js';
import type { Analysis } from '../state.js';
import { letterFinder } from './index-letters.js';

/** Consecutive pages, paragraphs or subtitles that mention a phrase. */
export interface PlaceRange {
  /** Such as "4–7". */
  label: string;
  /** The index of its first mention. */
  mention: number;
}

/** The phrases in alphabetical order, each with its letter and its places. */
export function indexEntries({ phrases, document, language }: Analysis) {
  const { numberOf, labelOf } = locator(document);
  const { compare } = new Intl.Collator(language, { numeric: true });
  const letterOf = letterFinder(language);
  const entries = phrases.map(({ text, mentions }) => {
    const ranges: { from: number; to: number; mention: number }[] = [];
    mentions.forEach((span, mention) => {
      const [number, run] = [numberOf(span), ranges.at(-1)];
      if (run && number <= run.to + 1) run.to = number;
      else ranges.push({ from: number, to: number, mention });
    });
    const runs = ranges.map(({ from, to, mention }): PlaceRange => ({
      label: [...new Set([from, to].map(labelOf))].join('–'),
      mention,
    }));
    return { text, letter: letterOf(text), runs };
  });
  return entries.sort((a, b) => compare(a.letter, b.letter) || compare(a.text, b.text));
}
