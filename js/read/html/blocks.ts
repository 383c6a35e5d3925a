import { BLOCKS, isProse, type Attributes } from '../../article/box.js';
import { CODE, isApparatus } from '../../article/names.js';
import { Block } from '../block.js';
import type { DocumentBuilder } from '../builder.js';
import { isNamedIn } from '../title.js';
import type { HtmlVisitor } from './parser.js';

interface Scope {
  isBlock: boolean;
  level?: number;
  masked: boolean;
  isCode: boolean;
  silent: boolean;
  /** The text of the enclosing `pre`, which is judged as a whole when that closes. */
  preformatted?: string[];
}

const ROOT: Scope = { isBlock: true, masked: false, isCode: false, silent: false };

/** Writes HTML to a document as headings and paragraphs. */
export class BlockWriter implements HtmlVisitor {
  readonly #scopes: Scope[] = [];
  #block = new Block();
  #afterLineBreak = false;
  /** The title, until the heading that repeats it has been passed over. */
  #unrepeatedTitle: string | undefined;

  constructor(
    private readonly builder: DocumentBuilder,
    private readonly title = '',
  ) {
    const block = new Block(0).write(title);
    builder.add(block);
    this.#unrepeatedTitle = block.text.toLowerCase();
  }

  get #scope(): Scope {
    return this.#scopes.at(-1) ?? ROOT;
  }

  open(name: string, attributes: Attributes): void {
    const outer = this.#scope;
    const isBlock = BLOCKS.has(name);
    const level = /^h[1-6]$/.test(name) ? Number(name[1]) : outer.level;
    const isCode = outer.isCode || (CODE.has(name) && level === undefined);
    const preformatted = isCode
      ? undefined
      : (outer.preformatted ?? (name === 'pre' ? [] : undefined));
    if (isBlock) this.endBlock();
    if (outer.preformatted && (isBlock || name === 'br')) outer.preformatted.push('\n');
    else if (name === 'br') this.#breakLine();
    this.#scopes.push({
      isBlock,
      level,
      preformatted,
      isCode,
      masked: outer.masked || isApparatus(name, attributes),
      silent: outer.silent || name === 'title' || attributes.class === 'headerlink',
    });
  }

  text(text: string): void {
    const { silent, masked, isCode, level, preformatted } = this.#scope;
    if (silent) return;
    if (preformatted) return void preformatted.push(text);
    this.#afterLineBreak &&= !text.trim();
    this.#block.level = level;
    this.#block.write(text, masked || (isCode && !isNamedIn(this.title, text)));
  }

  close(): void {
    const { isBlock, masked, preformatted } = this.#scopes.pop() ?? ROOT;
    if (isBlock) this.endBlock();
    if (!preformatted || this.#scope.preformatted) return;
    const text = preformatted.join('');
    const isMasked = masked || !isProse(text);
    for (const paragraph of text.split(/\n[ \t\r]*\n/)) {
      this.builder.add(new Block(undefined, isMasked).write(paragraph));
    }
  }

  endBlock(): void {
    const block = this.#block;
    this.#afterLineBreak = false;
    if (!block.text) return;
    this.#block = new Block();
    const repeatsTitle =
      block.level !== undefined && block.text.toLowerCase() === this.#unrepeatedTitle;
    if (repeatsTitle) this.#unrepeatedTitle = undefined;
    else this.builder.add(block);
  }

  /** One line break may fall inside a sentence. Two in a row part paragraphs. */
  #breakLine(): void {
    if (this.#afterLineBreak) return this.endBlock();
    this.text('\n');
    this.#afterLineBreak = true;
  }
}
