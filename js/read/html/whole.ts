import { DocumentBuilder } from '../builder.js';
import type { Job } from '../job.js';
import type { FileDocument, Format } from '../types.js';
import { BlockWriter } from './blocks.js';
import { parseHtml } from './parser.js';

/** HTML that is no web page, such as a mail's, has no furniture to leave out. */
export async function readWholeHtml(
  html: string,
  job: Job,
  format: Format,
  title?: string,
): Promise<FileDocument> {
  const builder = new DocumentBuilder(job);
  const writer = new BlockWriter(builder, title);
  await parseHtml(html, writer, () => job.pause());
  writer.endBlock();
  return builder.finish(format);
}
