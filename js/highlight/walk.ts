import type { Document, Heading, Span } from '../types.js';
import { RunBuilder, type Run } from './runs.js';

/** Not part of what an article says. */
const LEFT_OUT = `script, style, noscript, template, pre, nav, footer, aside, dialog, button, select,
  textarea, svg, math, canvas, video, audio, iframe, object, rt, [aria-hidden=true],
  [role=navigation], [role=contentinfo], [role=complementary], [role=search],
  [data-keylight-ignore], keylight-phrases, keylight-tags`;

/** Stays in its sentence, whose grammar needs it, but yields no phrase. */
const MASKED = 'code, kbd, samp, var';

const isText = (node: Node): node is Text => node.nodeType === node.TEXT_NODE;
const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;

/** Reads the visible text under `root` in document order. */
export function walk(root: Element, exclude?: string): { document: Document; runs: Run[] } {
  const builder = new RunBuilder();
  const headings: Heading[] = [];
  const skip: Span[] = [];
  const leftOut = exclude ? `${LEFT_OUT}, ${exclude}` : LEFT_OUT;

  function readChildren(parent: Element, { whiteSpace }: CSSStyleDeclaration, inside?: Element) {
    const keepsBreaks = /^(?:pre|break-spaces)/.test(whiteSpace);
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (isText(node)) builder.add(node, keepsBreaks);
      else if (isElement(node)) readElement(node, inside);
    }
  }

  /** `inside` is the heading or the code that is being read, since spans of one kind cannot nest. */
  function readElement(element: Element, inside?: Element): void {
    const style = getComputedStyle(element);
    if (style.display === 'none') return;
    if (element.localName === 'br') return builder.separate('\n');
    const isBlock = !/^(?:inline|ruby|contents|math)/.test(style.display);
    if (isBlock) builder.separate('\n\n');
    if (!element.matches(leftOut)) {
      const masked = element.matches(MASKED) && !inside?.matches(MASKED);
      const level = inside ? undefined : /^h([1-6])$/.exec(element.localName)?.[1];
      const span = builder.spanOf(() =>
        readChildren(element, style, masked || level ? element : inside),
      );
      if (span && masked) skip.push(span);
      if (span && level) headings.push({ ...span, level: Number(level) });
    }
    if (isBlock) builder.separate('\n\n');
  }

  readChildren(root, getComputedStyle(root));
  const { text, runs } = builder;
  const title = headings.find(({ level }) => level === 1);
  if (!title) return { document: { text, headings, skip }, runs };
  title.level = 0;
  return { document: { text, title: text.slice(title.start, title.end), headings, skip }, runs };
}
