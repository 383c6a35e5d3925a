import type { Job } from '../job.js';
import { checkSize } from '../limits.js';
import { lineCounter } from './limits.js';

async function* chunksOf(packed: Blob, job: Job): AsyncGenerator<Uint8Array> {
  const reader = packed.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } catch (cause) {
    throw job.error('damaged-file', 'is not a whole gzip file. Pack or download it again.', cause);
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** A first pass keeps nothing and gives up at a limit. The second fills an array of the right size. */
export async function gunzipped(bytes: Uint8Array, job: Job): Promise<Uint8Array> {
  const packed = new Blob([bytes as BlobPart]);
  const countLines = lineCounter(job);
  let size = 0;
  for await (const chunk of chunksOf(packed, job)) {
    checkSize((size += chunk.length), `${job.subject}, unpacked,`);
    countLines(chunk);
  }
  const unpacked = new Uint8Array(size);
  let filled = 0;
  for await (const chunk of chunksOf(packed, job)) {
    unpacked.set(chunk, filled);
    filled += chunk.length;
  }
  return unpacked;
}
