import type { Span } from '../../types.js';
import type { Job } from '../job.js';
import { mergeMarkup, mergeSpans } from '../spans.js';
import { withTitle } from '../title.js';
import type { FileDocument } from '../types.js';
import { frontMatterOf } from './front-matter.js';
import { parseInParts } from './parser.js';
import { scanExtensions } from './scan.js';
import { Structure } from './structure.js';

/** The parser knows only `\n`. A space before it keeps every offset of a Windows file. */
const withLineFeeds = (text: string) => text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n');

const isFilled = ({ start, end }: Span) => start < end;

/** The spans that lie wholly inside none of `masks`. Both lists are in order. */
function outside<T extends Span>(masks: Span[], spans: T[]): T[] {
  let index = 0;
  return spans.filter(({ start, end }) => {
    while ((masks[index]?.end ?? Infinity) < end) index++;
    return start < (masks[index]?.start ?? Infinity);
  });
}

/** The text stays the source. All that is not prose in it is noise or markup. */
export async function readMarkdown(text: string, job: Job): Promise<FileDocument> {
  const source = withLineFeeds(text);
  const front = frontMatterOf(source);
  const start = front?.span.end ?? Number(source.startsWith('\uFEFF'));
  const title = front?.title ?? { start, end: start };
  const frontMasks = [
    { start: 0, end: title.start },
    { start: title.end, end: start },
  ];

  const structure = new Structure(source);
  structure.headings.push(...[{ ...title, level: 0 }].filter(isFilled));
  for (const { tree, offset, length } of parseInParts(source, start)) {
    await job.advance(offset, source.length + 1);
    structure.add(tree, offset, length);
  }
  structure.resolveLinks();
  const extensions = scanExtensions(source, frontMasks.concat(structure.code));
  return withTitle({
    format: 'markdown',
    text,
    headings: outside(extensions.skip, structure.headings.filter(isFilled)),
    paragraphs: structure.paragraphs.filter(isFilled),
    skip: mergeSpans(frontMasks.concat(structure.skip, extensions.skip)),
    markup: mergeMarkup(extensions.markup.concat(structure.markup)),
    ...(front && { frontMatter: front.span }),
  });
}
