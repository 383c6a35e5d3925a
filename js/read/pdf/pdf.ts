import { Block } from '../block.js';
import { DocumentBuilder } from '../builder.js';
import type { Job } from '../job.js';
import type { FileDocument } from '../types.js';
import { runsByPage } from './engine.js';

export async function readPdf(bytes: Uint8Array, job: Job): Promise<FileDocument> {
  const builder = new DocumentBuilder(job);
  for await (const runs of runsByPage(bytes, job)) {
    builder.add(new Block().write(runs.map(({ text }) => text).join(' ')));
  }
  return builder.finish('pdf');
}
