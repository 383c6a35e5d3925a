import type { Block } from '../block.js';
import type { DocumentBuilder } from '../builder.js';

/** Paragraphs nest where one anchors a text box or a note. The inner must not split the outer. */
export class NestedParagraphs {
  readonly #open: Block[] = [];
  #waiting: Block[] = [];

  constructor(private readonly target: Pick<DocumentBuilder, 'add'>) {}

  get current(): Block | undefined {
    return this.#open.at(-1);
  }

  open(block: Block): void {
    this.#open.push(block);
    this.#waiting.push(block);
  }

  close(): void {
    this.#open.pop();
    if (this.current) return;
    for (const block of this.#waiting) this.target.add(block);
    this.#waiting = [];
  }
}
