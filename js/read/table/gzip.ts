import { KeylightError } from '../../error.js';
import type { Job } from '../job.js';
import { checkSize } from '../limits.js';
import { lineCounter } from './limits.js';

/** Gives up as soon as the unpacked bytes pass a limit. */
export async function gunzipped(bytes: Uint8Array, job: Job): Promise<Uint8Array> {
  const countLines = lineCounter(job);
  let size = 0;
  let refusal: unknown;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      try {
        checkSize((size += chunk.length), `${job.subject}, unpacked,`);
        countLines(chunk);
        output.enqueue(chunk);
      } catch (error) {
        // A browser's `Response` reports an error of its own in place of this one.
        output.error((refusal = error));
      }
    },
  });
  const stream = new Blob([bytes as BlobPart])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'));
  try {
    return new Uint8Array(await new Response(stream.pipeThrough(limited)).arrayBuffer());
  } catch (cause) {
    if (refusal instanceof KeylightError) throw refusal;
    throw job.error('damaged-file', 'is not a whole gzip file. Pack or download it again.', cause);
  }
}
