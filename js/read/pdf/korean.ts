// Korean has spaces between words, but most programs break its lines at any syllable.
import type { Line } from './lines.js';
import { Tally } from './tally.js';

const SYLLABLE_PAIR = /([가-힣])(?=( ?)([가-힣]))/g;
/** Particles and endings, which start no word. */
const ENDING =
  /^(?:[을를는은의에와과로다고며서면게던된될]|에[서게는도]|으[로며면나]|[했였었았됐]다|습니다|니다|하[는여고며였]|되[는어고며었])(?![가-힣])/;
/** The share of line ends that are plainly inside a word, in a text that is broken at spaces only. */
const MISTAKEN = 0.06;

export class KoreanBreaks {
  /** Pairs of syllables with or without a space between, and with `_` for any syllable. */
  readonly #pairs = new Tally<string>();
  readonly #breaksWords: boolean;

  constructor(lines: Line[]) {
    for (const { text } of lines) {
      for (const [, first, gap, second] of text.matchAll(SYLLABLE_PAIR)) {
        for (const start of [first, '_'])
          for (const end of [second, '_']) this.#pairs.add(`${start}${gap}${end}`);
      }
    }
    const breaks = lines.flatMap(({ text }, index) => {
      const next = lines[index + 1]?.text ?? '';
      return isKoreanBreak(text, next) ? ENDING.test(next) : [];
    });
    this.#breaksWords = breaks.filter(Boolean).length > MISTAKEN * breaks.length;
  }

  /** The log-odds, by the rest of the text, that no space stands between the two. */
  #odds(first: string, second: string): number {
    const count = (gap: string) => this.#pairs.count(first + gap + second);
    return Math.log((count('') + 0.3) / (count(' ') + 0.15));
  }

  isInsideWord(text: string, next: string): boolean {
    if (!this.#breaksWords) return false;
    if (ENDING.test(next)) return /[\p{L}\p{N})’”'"%]/u.test(text.slice(-1));
    if (!isKoreanBreak(text, next)) return false;
    const [first, second] = [text.slice(-1), next.charAt(0)];
    const usual = this.#odds('_', '_');
    const alone = this.#odds(first, '_') + this.#odds('_', second) - usual;
    return alone + 2 * (this.#odds(first, second) - Math.LN2) > 0;
  }
}

const isKoreanBreak = (text: string, next: string) =>
  /^[가-힣]{2}$/.test(text.slice(-1) + next.charAt(0));
