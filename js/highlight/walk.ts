import { CODE, isApparatus } from '../article/names.js';
import type { Document, Heading, Span } from '../types.js';
import { RunBuilder, type Run } from './runs.js';
import type { ShownArticle, ShownElement } from './snapshot.js';

/** Stays in its sentence, whose grammar needs it, but yields no phrase. */
const isMasked = ({ name, attributes }: ShownElement) =>
  CODE.has(name) || name === 'var' || isApparatus(name, attributes);

/** Reads an article's text in document order. */
export function walk({ root, leftOut, headline }: ShownArticle): {
  document: Document;
  runs: Run[];
} {
  const builder = new RunBuilder();
  const headings: Heading[] = [];
  const skip: Span[] = [];
  let title: Heading | undefined;

  /** Spans of one kind cannot nest, so the last two say which kinds are open. */
  function readChildren(parent: ShownElement, inHeading: boolean, inMask: boolean): void {
    let texts = 0;
    for (const node of parent.children) {
      if (typeof node === 'string') builder.add(parent.texts[texts++] as Text, parent.keepsBreaks);
      else readElement(node, inHeading, inMask);
    }
  }

  function readElement(element: ShownElement, inHeading: boolean, inMask: boolean): void {
    if (element.name === 'br') return builder.separate('\n');
    if (element.isBlock) builder.separate('\n\n');
    if (!leftOut.has(element)) {
      const masks = !inMask && isMasked(element);
      const level = inHeading || inMask ? 0 : Number(/^h([1-6])$/.exec(element.name)?.[1] ?? 0);
      const span = builder.spanOf(() =>
        readChildren(element, inHeading || level > 0, inMask || masks),
      );
      if (span && masks) skip.push(span);
      if (span && level) headings.push({ ...span, level });
      if (span && level && element === headline?.element) title = headings.at(-1);
    }
    if (element.isBlock) builder.separate('\n\n');
  }

  readChildren(root, false, false);
  const { text, runs } = builder;
  title ??= headings.find(({ level }) => level === 1);
  if (!title) return { document: { text, headings, skip }, runs };
  title.level = 0;
  return { document: { text, title: text.slice(title.start, title.end), headings, skip }, runs };
}
