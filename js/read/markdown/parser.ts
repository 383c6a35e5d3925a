// A CommonMark parser with source offsets, bounded where its time would grow faster than the text.
import type { Tree } from '@lezer/common';
import {
  parser as commonMark,
  Strikethrough,
  Table,
  TaskList,
  type MarkdownConfig,
} from '@lezer/markdown';
import { Boxes } from './boxes.js';

/** Quotes and list items inside each other. Deeper lines are read as they stand. */
const MAX_DEPTH = 40;
/** Characters of a link definition, which is parsed anew at each of its lines. */
const LONGEST_DEFINITION = 2000;
/** Marks that are matched against each other, each against all. */
const MAX_MARKS = 500;
const MARK = /[[\]*_~`<(]| {2}/g;
const PLAIN_TEXT = /[^\\`*_~![\] ]+(?: [^\\`*_~![\] ]+){0,1000}/y;
/** Characters parsed at a time. A tree takes hundreds of bytes for each block. */
const PART = 1 << 14;
/** A block longer than this loses its structure where it is cut, unless it is code. */
const LONGEST_PART = 1 << 18;

/** HTML is found later, with the extensions: Markdown goes on inside it in MDX and on most sites. */
const OwnSyntax: MarkdownConfig = { remove: ['HTMLBlock', 'HTMLTag', 'Entity'] };

const Bounds: MarkdownConfig = {
  parseInline: [
    {
      // Lezer would try each of its parsers at each character.
      name: 'PlainText',
      before: 'Escape',
      parse({ text, offset }, _next, position) {
        PLAIN_TEXT.lastIndex = position - offset;
        return PLAIN_TEXT.test(text) ? offset + PLAIN_TEXT.lastIndex : -1;
      },
    },
  ],
  parseBlock: [
    {
      name: 'TooDeep',
      before: 'LinkReference',
      parse(context, line) {
        if (context.depth <= MAX_DEPTH) return false;
        const { lineStart } = context;
        context.addElement(
          context.elt('Paragraph', lineStart + line.pos, lineStart + line.text.length),
        );
        context.nextLine();
        return true;
      },
      endLeaf: (_context, _line, { content }) =>
        content.length > LONGEST_DEFINITION &&
        content.length < 2 * LONGEST_DEFINITION &&
        content.startsWith('['),
    },
  ],
};

/** Cuts `text` into pieces of at most `MAX_MARKS` marks, between lines or words where it can. */
function* piecesOf(text: string): Generator<[piece: string, start: number]> {
  let [start, marks] = [0, 0];
  for (const { index } of text.matchAll(MARK)) {
    if (++marks < MAX_MARKS) continue;
    const ahead = text.slice(start, index);
    const cut = ['\n', '. ', ' ']
      .map((gap) => ahead.lastIndexOf(gap))
      .find((at) => at > ahead.length / 2);
    yield [ahead.slice(0, cut), start];
    [start, marks] = [start + (cut ?? ahead.length), 0];
  }
  yield [text.slice(start), start];
}

const parser = commonMark.configure([Table, TaskList, Strikethrough, Bounds, Boxes, OwnSyntax]);

const parseInline = parser.parseInline.bind(parser);
parser.parseInline = (text, offset) =>
  text.length < MAX_MARKS
    ? parseInline(text, offset)
    : [...piecesOf(text)].flatMap(([piece, start]) => parseInline(piece, offset + start));

/** The block that may go on in the next part. */
function lastBlockOf({ topNode }: Tree) {
  const last = topNode.lastChild;
  return last?.name.endsWith('List') ? last.lastChild : last;
}

/** Trees for `source` from `offset` on. Each counts for its first `length` characters. */
export function* parseInParts(source: string, offset: number) {
  for (let size = PART; offset < source.length;) {
    let part = source.slice(offset, offset + size);
    const isLast = offset + size >= source.length;
    if (!isLast)
      part = part.slice(0, part.lastIndexOf('\n') + 1 || part.lastIndexOf('. ') + 1 || size);
    const tree = parser.parse(part);
    const last = isLast ? null : lastBlockOf(tree);
    const start = last ? part.lastIndexOf('\n', last.from) + 1 : 0;
    if (last && start === 0 && (size < LONGEST_PART || last.name === 'FencedCode')) {
      size *= 2;
      continue;
    }
    yield { tree, offset, length: start || part.length };
    [offset, size] = [offset + (start || part.length), PART];
  }
}
