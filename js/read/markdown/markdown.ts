import type { Heading, Span } from '../../types.js';
import type { Job } from '../job.js';
import { mergeSpans, trimmedSpan } from '../spans.js';
import { isNamedIn, withTitle } from '../title.js';
import type { FileDocument } from '../types.js';
import { EmbeddedHtml } from './embedded-html.js';
import { extensionSyntax } from './extensions.js';
import { parser } from './parser.js';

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

/** Blocks parsed between two reports of progress. */
const STEP = 500;

/** The parser knows only `\n`. A space before it keeps every offset of a Windows file. */
const withLineFeeds = (text: string) => text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n');

async function parse(body: string, job: Job) {
  const parsing = parser.startParse(body);
  for (let blocks = 0; ; blocks++) {
    if (blocks % STEP === 0)
      await job.advance(Math.min(parsing.parsedPos, body.length - 1), body.length);
    const tree = parsing.advance();
    if (tree) return tree;
  }
}

function headingText(source: string, { start, end }: Span, isUnderlined: boolean): Span {
  const line = source.slice(start, end);
  if (isUnderlined) return trimmedSpan(source, start, start + line.lastIndexOf('\n'));
  const closing = line.trimEnd().search(/ (?:#+|\{ ?#[^{}]*\})$|$/);
  return trimmedSpan(source, start + Math.min(line.search(/[^#]|$/), closing), start + closing);
}

/** The text stays the source. All that is not prose in it is masked. */
export async function readMarkdown(text: string, job: Job): Promise<FileDocument> {
  const source = withLineFeeds(text);
  const front = /^\uFEFF?(?:---|\+\+\+)/.test(source)
    ? (await job.load(import('./front-matter.js'))).frontMatterOf(source)
    : undefined;
  const bodyStart = front?.span.end ?? Number(source.startsWith('\uFEFF'));
  const headings: Heading[] = front?.title ? [{ ...front.title, level: 0 }] : [];
  const paragraphs: Span[] = [];
  const masks: Span[] = [
    { start: 0, end: front?.title?.start ?? 0 },
    { start: front?.title?.end ?? 0, end: bodyStart },
  ];
  const code: Span[] = [];
  const html = new EmbeddedHtml(source, (span) => masks.push(span));

  (await parse(source.slice(bodyStart), job)).iterate({
    enter({ name, from, to }) {
      const span = { start: bodyStart + from, end: bodyStart + to };
      const level = /Heading(\d)$/.exec(name)?.[1];
      if (level || PARAGRAPHS.has(name)) html.startBlock();
      if (level)
        headings.push({
          ...headingText(source, span, name.startsWith('Setext')),
          level: Number(level),
        });
      if (PARAGRAPHS.has(name)) paragraphs.push(trimmedSpan(source, span.start, span.end));
      if (HTML.has(name)) html.read(span);
      if (name === 'InlineCode' || CODE_BLOCKS.has(name)) code.push(span);
      // A heading may be nothing but the name of a function.
      const isCodeInProse =
        name === 'InlineCode' &&
        span.start >= (headings.at(-1)?.end ?? 0) &&
        !isNamedIn(
          source.slice(headings[0]?.start, headings[0]?.end ?? 0),
          source.slice(span.start + 1, span.end - 1),
        );
      const isMasked = isCodeInProse || MASKED.has(name) || name.endsWith('Mark');
      if (isMasked) masks.push(span);
      return !isMasked;
    },
  });
  const prose = [...code, { start: source.length }].map(({ start }, index) => ({
    start: code[index - 1]?.end ?? bodyStart,
    end: start,
  }));
  const isFilled = ({ start, end }: Span) => start < end;
  return withTitle({
    format: 'markdown',
    text,
    headings: headings.filter(isFilled),
    paragraphs: paragraphs.filter(isFilled),
    skip: mergeSpans(masks.concat(prose.flatMap((span) => extensionSyntax(source, span)))),
    ...(front && { frontMatter: front.span }),
  });
}
