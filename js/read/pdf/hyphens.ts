// A hyphen at a line's end may be the typesetter's or the author's. The rest of the text tells which.
import { ONE_LETTER_WORDS } from './drop-caps.js';
import { KoreanBreaks } from './korean.js';
import type { Line } from './lines.js';
import { endsUnspaced, startsUnspaced } from './scripts.js';
import { Tally } from './tally.js';

const WORD = /[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu;
const BROKEN_END = /([\p{L}\p{N}][\p{L}\p{N}-]*)[-\u2010]$/u;
/** After these, the hyphen stands for a shared ending: "pre- and post-war". */
const CONJUNCTION = /^(?:and|or|und|oder|bzw|en|of|et|ou)$/;
const AMBIGUOUS_START = new RegExp(String.raw`^\P{L}?([${ONE_LETTER_WORDS}])(\p{L}{2,})`, 'u');
/** Characters at the end of a line that are searched for the broken word. */
const LONGEST_WORD = 60;

export class Hyphenation {
  /** Whole words, and the parts and pairs of parts of compounds. */
  readonly #words = new Tally<string>();
  readonly #compoundStarts = new Set<string>();
  readonly #korean: KoreanBreaks;

  constructor(lines: Line[]) {
    this.#korean = new KoreanBreaks(lines);
    let startsBroken = false;
    for (const { text } of lines) {
      const words = text.toLowerCase().match(WORD) ?? [];
      const endsBroken = /[-\u2010]/.test(text.slice(-1));
      for (const word of words.slice(Number(startsBroken), endsBroken ? -1 : undefined))
        this.#learn(word);
      startsBroken = endsBroken;
    }
  }

  #learn(word: string): void {
    if (!word.includes('-')) return this.#words.add(word);
    word.split('-').forEach((part, index, parts) => {
      this.#words.add(part);
      if (index === parts.length - 1) return;
      this.#words.add(`${part}-${parts[index + 1]}`);
      this.#compoundStarts.add(part);
    });
  }

  /** The end of a line as it reads when `next` follows on the same line. */
  lineEnd(text: string, next: string): string {
    if (endsUnspaced(text) || startsUnspaced(next) || this.#korean.isInsideWord(text, next))
      return text;
    const [, compound] = BROKEN_END.exec(text.slice(-LONGEST_WORD)) ?? [];
    const tail = /^(?:\p{L}+|\p{N}+)/u.exec(next)?.[0];
    if (!compound || !tail) return `${text} `;
    const head = compound.slice(compound.lastIndexOf('-') + 1);
    return text.slice(0, -1) + this.#joint(head, tail, head !== compound);
  }

  /** A line that starts with a drop cap, which is parted from the next word if it is one itself. */
  lineStart(text: string): string {
    const [, cap = '', rest = ''] = AMBIGUOUS_START.exec(text) ?? [];
    const count = (word: string) => this.#words.count(word.toLowerCase());
    // This line has added one to the count of the two as a single word.
    return count(rest) >= count(cap + rest) && cap ? text.replace(cap, `${cap} `) : text;
  }

  #joint(head: string, tail: string, isInCompound: boolean): string {
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    const closed = this.#words.count(first + second);
    const hyphenated = this.#words.count(`${first}-${second}`);
    if (closed > 0 || hyphenated > 0) return closed >= hyphenated ? '' : '-';
    if (CONJUNCTION.test(tail)) return '- ';
    const isLower = (letter: string) => /\p{Ll}/u.test(letter);
    const changesCase = isLower(head.slice(-1)) !== isLower(tail.slice(0, 1));
    if (changesCase || /\p{N}/u.test(head + tail) || head.length === 1) return '-';
    const isWord = (part: string, shortest: number) =>
      part.length >= shortest && this.#words.count(part) > 0;
    const opensCompound = isInCompound || (first.length > 2 && this.#compoundStarts.has(first));
    return (
      opensCompound ? isWord(second, 3) && isWord(first, 2) : isWord(first, 4) && isWord(second, 4)
    )
      ? '-'
      : '';
  }
}
