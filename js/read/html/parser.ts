// Parses HTML and XHTML into events, without a browser's DOM: nothing loads and no script runs.
import { Parser } from 'htmlparser2';

export type Attributes = Record<string, string | undefined>;

/** Every `open` is matched by a `close`. */
export interface HtmlVisitor {
  open(name: string, attributes: Attributes): void;
  text(text: string): void;
  close(): void;
}

/** Elements whose content is not read as text on the page. */
const UNSEEN = new Set([
  ...['script', 'style', 'template', 'noscript', 'noframes', 'iframe', 'object', 'canvas', 'svg'],
  ...['math', 'audio', 'video', 'select', 'datalist', 'textarea', 'button', 'dialog', 'rt', 'rp'],
]);
const HIDING_STYLE = /display:\s*none|visibility:\s*hidden/i;

function isUnseen(name: string, { hidden, style = '' }: Attributes): boolean {
  // Pages hide these two until a script has run.
  if (name === 'html' || name === 'body') return false;
  const isHidden = hidden !== undefined && hidden !== 'until-found';
  return UNSEEN.has(name) || isHidden || HIDING_STYLE.test(style);
}

/** `visitor`, without the elements that `isDropped` picks and all that they hold. */
export function without(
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

/** Visits what a reader of the page would see, and its title and `meta` elements. */
export async function parseHtml(html: string, visitor: HtmlVisitor, onStep: OnStep): Promise<void> {
  const seen = without(isUnseen, visitor);
  for (let at = 0; at < html.length;) at = await parseFrom(at, html, seen, onStep);
}
