// Parses HTML and XHTML into events, without a browser's DOM: nothing loads and no script runs.
import { Parser } from 'htmlparser2';
import type { Attributes } from '../../article/box.js';
import { isNotText } from '../../article/names.js';

/** Every `open` is matched by a `close`. */
export interface HtmlVisitor {
  open(name: string, attributes: Attributes): void;
  text(text: string): void;
  close(): void;
  comment?(text: string): void;
}

const PANEL = /\b(?:accordion|collapse|tab-pane|answer|spoiler)/i;
const HIDING_STYLE = /display:\s*none|visibility:\s*hidden/i;

export function isUnseen(name: string, attributes: Attributes, parent?: string): boolean {
  const { hidden, style = '', role, shadowrootmode, 'aria-labelledby': label } = attributes;
  // Pages hide the first two until a script has run. A declared shadow tree shows at once.
  if (name === 'html' || name === 'body' || shadowrootmode) return false;
  if (isNotText(name, parent)) return true;
  // The panel of a tab or an accordion is one click away.
  if (role === 'tabpanel' || (role === 'region' && label) || PANEL.test(attributes.class ?? ''))
    return false;
  return (hidden !== undefined && hidden !== 'until-found') || HIDING_STYLE.test(style);
}

/** `visitor`, without the elements that `isDropped` picks and all that they hold. */
export function withoutElements(
  isDropped: (name: string, attributes: Attributes) => boolean,
  visitor: HtmlVisitor,
): HtmlVisitor {
  let droppedDepth = 0;
  return {
    open(name, attributes) {
      if (droppedDepth > 0 || isDropped(name, attributes)) droppedDepth++;
      else visitor.open(name, attributes);
    },
    text(text) {
      if (droppedDepth === 0) visitor.text(text);
    },
    close() {
      if (droppedDepth > 0) droppedDepth--;
      else visitor.close();
    },
  };
}

/** The parser's time for a tag grows with the depth. Browsers stop nesting here too. */
const MAX_DEPTH = 512;
/** Characters parsed between two calls of `onStep`. */
const STEP = 1 << 18;

// In XHTML, `<title/>` and `<script/>` are whole elements and must not swallow the page.
const OPTIONS = { recognizeSelfClosing: true, recognizeCDATA: true };

type OnStep = (position: number) => Promise<void>;

/** Parses up to the first tag that nests too deep, closes all elements, and tells where it stopped. */
async function parseFrom(start: number, html: string, visitor: HtmlVisitor, onStep: OnStep) {
  let depth = 0;
  let stop = html.length;
  const isRunning = () => stop === html.length;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth <= MAX_DEPTH) return visitor.open(name, attributes);
        depth--;
        stop = start + parser.startIndex;
        parser.pause();
      },
      ontext: (text) => isRunning() && visitor.text(text),
      oncomment: (text) => isRunning() && visitor.comment?.(text),
      onclosetag() {
        // A tag cut off by the end of the file is closed without having been opened.
        if (depth === 0 || !isRunning()) return;
        depth--;
        visitor.close();
      },
    },
    OPTIONS,
  );
  for (let at = start; at < stop; at += STEP) {
    await onStep(at);
    parser.write(html.slice(at, at + STEP));
  }
  if (isRunning()) parser.end();
  while (depth-- > 0) visitor.close();
  return stop;
}

export async function parseAll(html: string, visitor: HtmlVisitor, onStep: OnStep): Promise<void> {
  for (let at = 0; at < html.length;) at = await parseFrom(at, html, visitor, onStep);
}

/** Visits what a reader of the page would see. */
export function parseHtml(html: string, visitor: HtmlVisitor, onStep: OnStep): Promise<void> {
  return parseAll(html, withoutElements(isUnseen, visitor), onStep);
}
