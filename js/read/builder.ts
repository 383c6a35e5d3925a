import { checkTextLength } from '../limits.js';
import type { Heading, Span } from '../types.js';
import type { Block } from './block.js';
import type { Job } from './job.js';
import { shifted } from './spans.js';
import { withTitle } from './title.js';
import type { FileDocument, Format } from './types.js';

/** Joins blocks into a document, with a blank line between them. */
export class DocumentBuilder {
  #text = '';
  #hasTitle = false;
  readonly #headings: Heading[] = [];
  readonly #paragraphs: Span[] = [];
  readonly #skip: Span[] = [];

  constructor(private readonly job: Job) {}

  /** Where the next block will start. */
  get nextOffset(): number {
    return this.#text ? this.#text.length + 2 : 0;
  }

  add({ text, level, masked, skip }: Block): void {
    if (!text) return;
    const span = shifted({ start: 0, end: text.length }, this.nextOffset);
    checkTextLength(span.end, `${this.job.subject}, as far as it was read,`);
    this.#text += this.#text ? `\n\n${text}` : text;
    if (level === undefined || masked) {
      this.#paragraphs.push(span);
    } else {
      this.#headings.push({ ...span, level: Math.min(6, level || Number(this.#hasTitle)) });
      this.#hasTitle ||= level === 0;
    }
    if (masked) this.#skip.push({ ...span });
    else for (const part of skip) this.#skip.push(shifted(part, span.start));
  }

  /** `mayHaveTitle` is false for speech, whose first line is no title. */
  finish(format: Format, mayHaveTitle = true): FileDocument {
    const document = {
      format,
      text: this.#text,
      headings: this.#headings,
      paragraphs: this.#paragraphs,
      skip: this.#skip,
    };
    return mayHaveTitle ? withTitle(document) : document;
  }
}
