import { Tokenizer } from 'htmlparser2';
import type { Span } from '../../types.js';

const OPAQUE = /^(?:code|kbd|math|pre|samp|script|style|svg|textarea|tt)$/i;
const ignore = () => {};

/** Finds the markup and code in a block's HTML, which may come as one piece or tag by tag. */
export class EmbeddedHtml {
  /** Where the code element that is open began. */
  #opaque: { name: string; start: number } | undefined;

  constructor(
    private readonly source: string,
    private readonly mask: (span: Span) => void,
  ) {}

  /** An element left open masks nothing past its block. */
  startBlock(): void {
    this.#opaque = undefined;
  }

  read({ start, end }: Span): void {
    const html = this.source.slice(start, end);
    let markupStart = start;
    const tokenizer = new Tokenizer(
      { recognizeSelfClosing: true },
      {
        ontext: (from, to) => {
          if (this.#opaque) return;
          this.mask({ start: markupStart, end: start + from });
          markupStart = start + to;
        },
        onopentagname: (from, to) => {
          const name = html.slice(from, to);
          if (OPAQUE.test(name)) this.#opaque ??= { name, start: start + from };
        },
        onclosetag: (from, to) => {
          if (this.#opaque?.name !== html.slice(from, to)) return;
          this.mask({ start: this.#opaque.start, end: start + to });
          this.#opaque = undefined;
        },
        onattribdata: ignore,
        onattribend: ignore,
        onattribentity: ignore,
        onattribname: ignore,
        oncdata: ignore,
        oncomment: ignore,
        ondeclaration: ignore,
        onend: ignore,
        onopentagend: ignore,
        onprocessinginstruction: ignore,
        onselfclosingtag: ignore,
        ontextentity: ignore,
      },
    );
    tokenizer.write(html);
    tokenizer.end();
    this.mask({ start: markupStart, end });
  }
}
