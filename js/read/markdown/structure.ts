import type { Heading, Span } from '../../types.js';
import { trimmedSpan } from '../spans.js';
import { isNamedIn } from '../title.js';
import { EmbeddedHtml } from './embedded-html.js';

const CODE_BLOCKS = new Set(['FencedCode', 'CodeBlock']);
const PARAGRAPHS = new Set(['Paragraph', 'Task', 'TableCell', 'HTMLBlock', ...CODE_BLOCKS]);
const HTML = new Set(['HTMLBlock', 'HTMLTag']);
/** Nodes that are masked with all that they hold. So is every node whose name ends in `Mark`. */
const MASKED = new Set([
  ...['Image', 'URL', 'LinkTitle', 'LinkLabel', 'LinkReference', 'Autolink', 'Entity'],
  ...['Comment', 'CommentBlock', 'ProcessingInstruction', 'ProcessingInstructionBlock'],
  ...['HorizontalRule', 'TableDelimiter', 'TaskMarker', 'Strikethrough', 'HardBreak'],
  ...CODE_BLOCKS,
]);

function headingText(source: string, { start, end }: Span, isUnderlined: boolean): Span {
  const line = source.slice(start, end);
  if (isUnderlined) return trimmedSpan(source, start, start + line.lastIndexOf('\n'));
  const closing = line.trimEnd().search(/ (?:#+|\{ ?#[^{}]*\})$|$/);
  return trimmedSpan(source, start + Math.min(line.search(/[^#]|$/), closing), start + closing);
}

/** What the nodes of a syntax tree, taken in order, say about their source. */
export class Structure {
  readonly headings: Heading[] = [];
  readonly paragraphs: Span[] = [];
  /** In no order, and perhaps overlapping. */
  readonly masks: Span[] = [];
  readonly code: Span[] = [];
  readonly #html: EmbeddedHtml;

  constructor(private readonly source: string) {
    this.#html = new EmbeddedHtml(source, (span) => this.masks.push(span));
  }

  addTitle(span: Span): void {
    this.headings.push({ ...span, level: 0 });
    this.#html.read(span);
  }

  /** Tells whether the node's children matter. */
  enter(name: string, span: Span): boolean {
    const level = Number(/Heading(\d)$/.exec(name)?.[1]);
    if (level || PARAGRAPHS.has(name)) this.#html.startBlock();
    if (level)
      this.headings.push({ ...headingText(this.source, span, name.startsWith('Setext')), level });
    if (PARAGRAPHS.has(name)) this.paragraphs.push(trimmedSpan(this.source, span.start, span.end));
    if (HTML.has(name)) this.#html.read(span);
    if (name === 'InlineCode' || CODE_BLOCKS.has(name)) this.code.push(span);
    const isMasked =
      name === 'InlineCode' ? !this.#isTopic(span) : MASKED.has(name) || name.endsWith('Mark');
    if (isMasked) this.masks.push(span);
    return !isMasked;
  }

  #isTopic({ start, end }: Span): boolean {
    const [title, latest] = [this.headings[0], this.headings.at(-1)];
    if (!title || !latest) return false;
    const code = this.source.slice(start + 1, end - 1);
    // A heading may be nothing but the name of a function.
    return start < latest.end || isNamedIn(this.source.slice(title.start, title.end), code);
  }
}
