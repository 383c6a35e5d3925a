// Indented text is parsed as Markdown, since it is often a box's content and not code.
import type { Line, MarkdownConfig } from '@lezer/markdown';

const INDENT = 4;
/** Opens or closes a box or a tab in MkDocs, Docusaurus or MDX. */
const BOX_LINE = /^(?:(?:!!!|\?\?\?\+?) \w|=== ["']|:::|<\/?[A-Za-z][^<>]*>\s*$)/;

const isBlank = (line: Line) => line.pos === line.text.length;
const isIndented = (line: Line) => line.indent >= line.baseIndent + INDENT;
const isBoxLine = (line: Line) => BOX_LINE.test(line.text.slice(line.pos));

export const Boxes: MarkdownConfig = {
  defineNodes: [
    { name: 'BoxLine', block: true },
    {
      name: 'Indented',
      block: true,
      composite(_context, line) {
        if (isBlank(line)) return true;
        if (!isIndented(line)) return false;
        line.moveBaseColumn(line.baseIndent + INDENT);
        return true;
      },
    },
  ],
  remove: ['IndentedCode'],
  parseBlock: [
    {
      name: 'Indented',
      before: 'LinkReference',
      parse(context, line) {
        if (!isIndented(line)) return false;
        context.startComposite('Indented', line.basePos);
        line.moveBaseColumn(line.baseIndent + INDENT);
        return null;
      },
      // Unlike a quotation, indented text takes in no line that lacks its indent.
      endLeaf: (context, line) =>
        (line as Line & { depth: number }).depth < context.depth &&
        context.parentType().name === 'Indented',
    },
    {
      name: 'BoxLine',
      before: 'LinkReference',
      parse(context, line) {
        if (!isBoxLine(line)) return false;
        const { lineStart } = context;
        context.addElement(
          context.elt('BoxLine', lineStart + line.pos, lineStart + line.text.length),
        );
        context.nextLine();
        return true;
      },
      endLeaf: (_context, line) => isBoxLine(line),
    },
  ],
};
