import { h } from '../dom.js';
import { blockElement, blocksOf } from '../sheet/blocks.js';
import { marksIn } from '../sheet/marks.js';
import type { Analysis } from '../state.js';
import { lines } from './format.js';

const STYLE = `
body { max-width: 42rem; margin: 3rem auto; padding: 0 1.25rem; color: #2b2721; background: #fffefb;
  font: 1.125rem/1.65 Charter, Georgia, serif; overflow-wrap: break-word; }
p, h2 { white-space: pre-wrap; }
h2 { font-size: 1.25rem; line-height: 1.3; }
.level-0 { font-size: 1.75rem; }
mark { color: inherit; border-radius: 3px; print-color-adjust: exact; }
.high { background: #ffd452; }
.middle { background: #ffe699; }
.low { background: #fcf2cf; }
.added { background: #c5ecd2; }
.skip { color: #6b6457; }
[data-place]::before { content: attr(data-place); display: block; color: #6b6457;
  font: 0.75rem/3 sans-serif; }
`;

/** A page that stands alone. The browser serialises it, so no text can turn into markup. */
export function highlightedHtml({ document, phrases, language }: Analysis, title: string): string {
  const marking = { phrases, skip: document.skip, markup: document.markup };
  return lines([
    '<!doctype html>',
    `<html lang="${language}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    h('title', {}, title).outerHTML,
    `<style>${STYLE}</style>`,
    ...blocksOf(document).map(
      (block) => blockElement(document.text, block, marksIn(block, marking)).outerHTML,
    ),
    '</html>',
  ]);
}
