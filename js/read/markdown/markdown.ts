import type { Span } from '../../types.js';
import type { Job } from '../job.js';
import { mergeSpans } from '../spans.js';
import { withTitle } from '../title.js';
import type { FileDocument } from '../types.js';
import { extensionSyntax } from './extensions.js';
import { parser } from './parser.js';
import { Structure } from './structure.js';

/** Blocks parsed between two reports of progress. */
const STEP = 500;

/** The parser knows only `\n`. A space before it keeps every offset of a Windows file. */
const withLineFeeds = (text: string) => text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n');

async function parse(body: string, job: Job) {
  const parsing = parser.startParse(body);
  const total = body.length + 1;
  for (let blocks = 0; ; blocks++) {
    if (blocks % STEP === 0) await job.advance(parsing.parsedPos, total);
    const tree = parsing.advance();
    if (tree) return tree;
  }
}

/** What is left of `whole` without `holes`, which are in order. */
const around = (holes: Span[], whole: Span): Span[] =>
  [...holes, { start: whole.end }].map(({ start }, index) => ({
    start: holes[index - 1]?.end ?? whole.start,
    end: start,
  }));

const isFilled = ({ start, end }: Span) => start < end;

/** The text stays the source. All that is not prose in it is masked. */
export async function readMarkdown(text: string, job: Job): Promise<FileDocument> {
  const source = withLineFeeds(text);
  // Most pasted text has no front matter, and need not wait for a YAML parser.
  const front = /^\uFEFF?(?:---|\+\+\+)/.test(source)
    ? (await job.load(import('./front-matter.js'))).frontMatterOf(source)
    : undefined;
  const start = front?.span.end ?? Number(source.startsWith('\uFEFF'));
  const structure = new Structure(source);
  if (front?.title) structure.addTitle(front.title);
  const frontMasks = around(structure.headings, { start: 0, end: start });

  (await parse(source.slice(start), job)).iterate({
    enter: ({ name, from, to }) => structure.enter(name, { start: start + from, end: start + to }),
  });
  const prose = around(structure.code, { start, end: source.length });
  const extensions = prose.flatMap((span) => extensionSyntax(source, span));
  return withTitle({
    format: 'markdown',
    text,
    headings: structure.headings.filter(isFilled),
    paragraphs: structure.paragraphs.filter(isFilled),
    skip: mergeSpans(frontMasks.concat(structure.masks, extensions)),
    ...(front && { frontMatter: front.span }),
  });
}
