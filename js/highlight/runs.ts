import type { Span } from '../types.js';

/** A stretch of the text that is a stretch of one text node, unit for unit. */
export interface Run extends Span {
  node: Text;
  /** Where the stretch begins in `node`. */
  offset: number;
}

/** What a browser shows as one space or as nothing: runs of white space, and soft hyphens. */
const COLLAPSED = /[ \t\n\r\f]{2,}|^[ \t\n\r\f]|[ \t\n\r\f]$|\u00ad/g;

/** Builds a text as it reads on the page, and remembers where each character came from. */
export class RunBuilder {
  readonly runs: Run[] = [];
  length = 0;
  readonly #pieces: string[] = [];
  /** White space that counts only if more text follows. */
  #gap = '';

  get text(): string {
    return this.#pieces.join('');
  }

  separate(gap: ' ' | '\n' | '\n\n'): void {
    if (gap === '\n' && this.#gap.startsWith('\n')) this.#gap = '\n\n';
    else if (gap.length > this.#gap.length || this.#gap === ' ') this.#gap = gap;
  }

  add(node: Text, keepsBreaks: boolean): void {
    const { data } = node;
    let done = 0;
    for (const { 0: found, index } of data.matchAll(COLLAPSED)) {
      this.#append(node, done, index, keepsBreaks);
      done = index + found.length;
      if (found !== '\u00ad') this.separate(' ');
      if (keepsBreaks) found.match(/\n/g)?.forEach(() => this.separate('\n'));
    }
    this.#append(node, done, data.length, keepsBreaks);
  }

  /** The span of whatever `write` adds, if it adds anything. */
  spanOf(write: () => void): Span | undefined {
    const first = this.runs.length;
    write();
    const start = this.runs[first]?.start;
    return start === undefined ? undefined : { start, end: this.length };
  }

  #append(node: Text, from: number, to: number, keepsBreaks: boolean): void {
    if (from === to) return;
    const gap = this.length ? this.#gap : '';
    const piece = node.data.slice(from, to);
    const start = this.length + gap.length;
    this.#pieces.push(gap, keepsBreaks ? piece : piece.replace(/[\t\n\r\f]/g, ' '));
    this.#gap = '';
    this.length = start + piece.length;
    this.runs.push({ node, offset: from, start, end: this.length });
  }
}
