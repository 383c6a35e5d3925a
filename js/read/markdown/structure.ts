import type { SyntaxNode, SyntaxNodeRef, Tree } from '@lezer/common';
import type { Heading, Span } from '../../types.js';
import { readsAsSentences } from '../prose.js';
import { trimmedSpan } from '../spans.js';
import { isNamedIn } from '../title.js';

function headingText(source: string, { start, end }: Span, isUnderlined: boolean): Span {
  const line = source.slice(start, end);
  if (isUnderlined) return trimmedSpan(source, start, start + line.lastIndexOf('\n'));
  // Badges may follow a title.
  const closing = line.trimEnd().search(/ (?:#+|\{ ?#[^{}]*\})$| \[!\[|$/);
  return trimmedSpan(source, start + Math.min(line.search(/[^#]|$/), closing), start + closing);
}

const labelOf = (text: string) => text.toLowerCase().replace(/\s+/g, ' ');

/** What the nodes of syntax trees, taken in order, say about their source. */
export class Structure {
  readonly headings: Heading[] = [];
  readonly paragraphs: Span[] = [];
  /** These two are in no order, and may overlap. */
  readonly skip: Span[] = [];
  readonly markup: Span[] = [];
  /** Where no other syntax counts. */
  readonly code: Span[] = [];
  readonly #definitions = new Set<string>();
  /** Brackets that are a link only if their label is defined, perhaps further on. */
  readonly #references: { label: string; marks: [opening: Span, rest: Span] }[] = [];
  #offset = 0;
  #followsBoxLine = false;

  constructor(private readonly source: string) {}

  /** Reads the first `length` characters of a tree that starts at `offset`. */
  add(tree: Tree, offset: number, length: number): void {
    this.#offset = offset;
    tree.iterate({ enter: (node) => node.from < length && this.#enter(node) });
  }

  resolveLinks(): void {
    for (const { label, marks } of this.#references) {
      const [, rest] = marks;
      if (this.#definitions.has(label)) this.markup.push(...marks);
      else this.skip.push({ start: rest.start + 1, end: rest.end });
    }
  }

  #spanOf({ from, to }: SyntaxNodeRef): Span {
    return { start: this.#offset + from, end: this.#offset + to };
  }

  #textOf({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  /** Tells whether the node's children matter. */
  #enter(node: SyntaxNodeRef): boolean {
    const { name } = node;
    const span = this.#spanOf(node);
    const isBoxed = this.#followsBoxLine;
    this.#followsBoxLine = name === 'BoxLine';
    switch (name) {
      case 'Paragraph':
      case 'Task':
      case 'TableCell':
      case 'BoxLine':
        this.paragraphs.push(trimmedSpan(this.source, span.start, span.end));
        return true;
      case 'Indented':
        return isBoxed || readsAsSentences(this.#textOf(span)) || this.#addCodeBlock(span);
      case 'FencedCode':
        return this.#addCodeBlock(span);
      case 'InlineCode':
        this.code.push(span);
        return this.#isTopic(span) || this.#mask(span);
      case 'Link':
        return this.#addLink(node.node, span);
      case 'LinkReference':
        this.#definitions.add(labelOf(this.#textOf(span).replace(/\]:[^]*/, ']')));
        return this.#mask(span);
      case 'Escape':
        this.code.push(span);
        this.markup.push({ start: span.start, end: span.start + 1 });
        return false;
      case 'EmphasisMark':
      case 'CodeMark':
      case 'QuoteMark':
        this.markup.push(span);
        return false;
      case 'Image':
      case 'HorizontalRule':
      case 'TableDelimiter':
      case 'TaskMarker':
      case 'Strikethrough':
      case 'HardBreak':
      case 'HeaderMark':
      case 'ListMark':
        return this.#mask(span);
      default: {
        if (!name.endsWith('Heading', name.length - 1)) return true;
        const text = headingText(this.source, span, name.startsWith('Setext'));
        this.headings.push({ ...text, level: Number(name.at(-1)) });
        return true;
      }
    }
  }

  #mask(span: Span): false {
    this.skip.push(span);
    return false;
  }

  #addCodeBlock(span: Span): false {
    this.paragraphs.push(trimmedSpan(this.source, span.start, span.end));
    this.code.push(span);
    return this.#mask(span);
  }

  #addLink(link: SyntaxNode, { start, end }: Span): boolean {
    const [, closing = link, parenthesis] = link.getChildren('LinkMark');
    const rest = { start: this.#spanOf(closing).start, end };
    const marks: [Span, Span] = [{ start, end: start + 1 }, rest];
    const shown = this.source.slice(start, rest.start + 1);
    if (/^\[!\[.*[)\]]\]$/.test(shown)) return this.#mask({ start, end });
    if (!parenthesis) {
      const label = end - rest.start > '][]'.length ? this.#textOf(rest).slice(1) : shown;
      // A number in brackets is a citation, whether or not it links.
      if (/\p{L}/u.test(shown)) this.#references.push({ label: labelOf(label), marks });
    } else if (/^\[\W*\d{1,3}\W*\]$/.test(shown) && /\S/.test(this.source[start - 1] ?? '')) {
      // A note's mark is no part of the word before it.
      return this.#mask({ start, end });
    } else {
      this.markup.push(...marks);
    }
    return true;
  }

  #isTopic({ start, end }: Span): boolean {
    const [title, latest] = [this.headings[0], this.headings.at(-1)];
    if (!title || !latest) return false;
    // A heading may be nothing but the name of a function.
    return (
      start < latest.end || isNamedIn(this.#textOf(title), this.source.slice(start + 1, end - 1))
    );
  }
}
