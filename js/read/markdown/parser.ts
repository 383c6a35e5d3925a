// A CommonMark parser with source offsets, bounded where its time would grow faster than the text.
import {
  parser as commonMark,
  Strikethrough,
  Table,
  TaskList,
  type MarkdownConfig,
} from '@lezer/markdown';

/** Quotes and list items inside each other. Deeper lines are read as they stand. */
const MAX_DEPTH = 40;
/** Characters of a link definition, which is parsed anew at each of its lines. */
const LONGEST_DEFINITION = 2000;
/** Marks that are matched against each other, each against all. */
const MAX_MARKS = 500;
const MARK = /[[\]*_~`<(]| {2}/g;

const Bounds: MarkdownConfig = {
  parseBlock: [
    {
      name: 'TooDeep',
      before: 'IndentedCode',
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

export const parser = commonMark.configure([Table, TaskList, Strikethrough, Bounds]);

const parseInline = parser.parseInline.bind(parser);
parser.parseInline = (text, offset) =>
  text.length < MAX_MARKS
    ? parseInline(text, offset)
    : [...piecesOf(text)].flatMap(([piece, start]) => parseInline(piece, offset + start));
