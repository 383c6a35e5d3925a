import { KeylightError } from '../error.js';
import { checkSize } from '../read/limits.js';

const LINE_FEED = 10;

/** Whole lines of a stream, as bytes. */
export interface LineBatch {
  bytes: Uint8Array;
  /** The number of its first line, from 1. */
  line: number;
}

function* linesIn(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** Yields lines as soon as they are whole, and holds no more than one unfinished line. */
export async function* batchLines(
  chunks: AsyncIterable<Buffer>,
  name: string,
): AsyncGenerator<LineBatch> {
  let unfinished: Buffer[] = [];
  let [line, held] = [1, 0];
  for await (const chunk of chunks) {
    if (line === 1 && held === 0 && chunk.subarray(0, 4).includes(0)) {
      throw new KeylightError('unsupported-format', `"${name}" is not UTF-8. Save it as UTF-8.`);
    }
    const end = chunk.lastIndexOf(LINE_FEED) + 1;
    if (end > 0) {
      const bytes = Buffer.concat([...unfinished, chunk.subarray(0, end)]);
      yield { bytes, line };
      line += [...linesIn(bytes)].length;
      [unfinished, held] = [[], 0];
    }
    unfinished.push(chunk.subarray(end));
    checkSize((held += chunk.length - end), `"${name}", line ${line},`);
  }
  if (held > 0) yield { bytes: Buffer.concat(unfinished), line };
}

/** Each line that is not blank, with its number. */
export function* filledLines({
  bytes,
  line,
}: LineBatch): Generator<[line: number, source: Uint8Array]> {
  for (const source of linesIn(bytes)) {
    if (source.some((byte) => byte > 32)) yield [line, source];
    line++;
  }
}
