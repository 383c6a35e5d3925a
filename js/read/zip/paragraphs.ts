import type { Block } from '../block.js';
import { readsAsSentences } from '../prose.js';
import type { Role } from './styles.js';

/** Paragraphs nest where one anchors a text box or a note. The inner must not split the outer. */
export class NestedParagraphs {
  readonly #open: { block: Block; role: Role }[] = [];
  #waiting: Block[] = [];

  constructor(private readonly target: { add(block: Block): void }) {}

  get current(): Block | undefined {
    return this.#open.at(-1)?.block;
  }

  /** That of the current paragraph's style. */
  get role(): Role {
    return this.#open.at(-1)?.role ?? {};
  }

  open(block: Block, role: Role = {}): void {
    this.#open.push({ block, role });
    this.#waiting.push(block);
  }

  close(): void {
    const { block, role } = this.#open.pop() ?? {};
    if (block && role) {
      block.level = role.level;
      block.masked = role.masked || (!!role.preformatted && !readsAsSentences(block.text));
    }
    if (this.current) return;
    for (const block of this.#waiting) this.target.add(block);
    this.#waiting = [];
  }
}
