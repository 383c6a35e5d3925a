import { Block } from '../block.js';
import type { DocumentBuilder } from '../builder.js';
import { isNamedIn } from '../title.js';
import type { Attributes, HtmlVisitor } from './parser.js';

const BLOCKS = new Set(
  `address article aside blockquote body caption center dd details div dl dt fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main nav ol p pre section summary
  table td th tr ul`.split(/\s+/),
);

const CODE = new Set(['code', 'kbd', 'samp', 'tt']);
const ASIDES = new Set(['sup', 'address', 'time', 'nav']);
/** Classes, ARIA roles, item properties and EPUB types of a book's or an article's apparatus. */
const APPARATUS =
  /(?:^|\s)(?:doc-)?(?:toc|references|reflist|citation|bibliography|noteref|pagebreak|pagenum|colophon|copyright-page|copyrightHolder|imprint|(?:[a-z]{1,20}[-_]{1,2}){0,3}(?:credits?|byline)|mw-editsection|navbox|sr-only|visually-hidden)(?:\s|$)/i;

function isApparatus(name: string, attributes: Attributes): boolean {
  // A class on these describes the page's layout, as in `<body class="toc">`.
  if (name === 'html' || name === 'body') return false;
  const { class: classes, role, itemprop, 'epub:type': type } = attributes;
  return (
    type === 'index' ||
    [classes, role, itemprop, type].some((words) => words && APPARATUS.test(words))
  );
}

/** Standards and mailing list archives set whole articles in `pre`. */
function isProse(text: string): boolean {
  const words = text.match(/\p{L}+[,.]? /gu)?.length ?? 0;
  const symbols = text.match(/[{}=;<>$\\|_]/g)?.length ?? 0;
  return words >= 40 && symbols < words / 20;
}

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
    if (name === 'br') this.#breakLine();
    this.#scopes.push({
      isBlock,
      level,
      preformatted,
      isCode,
      masked: outer.masked || ASIDES.has(name) || isApparatus(name, attributes),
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
