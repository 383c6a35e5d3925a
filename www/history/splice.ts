/** An edit: `text` takes the place of what lies from `start` to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export const spliced = (whole: string, { start, end, text }: Splice) =>
  whole.slice(0, start) + text + whole.slice(end);

/** The greatest length up to `most` that `agrees` holds for, piece by piece. Big pieces go first. */
function agreeing(most: number, agrees: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const step of [4096, 64, 1]) {
    while (length + step <= most && agrees(length, length + step)) length += step;
  }
  return length;
}

/** The smallest splice that makes `after` of `before`, and starts no later than `latest`. */
export function difference(before: string, after: string, latest = Infinity): Splice {
  const shorter = Math.min(before.length, after.length);
  const back = (text: string, from: number, to: number) =>
    text.slice(text.length - to, text.length - from);
  const start = agreeing(
    Math.min(shorter, latest),
    (from, to) => before.slice(from, to) === after.slice(from, to),
  );
  const tail = agreeing(
    shorter - start,
    (...piece) => back(before, ...piece) === back(after, ...piece),
  );
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

const [SAMPLES, SAMPLE_LENGTH] = [24, 32];

/** Whether `after` is an edited `before`, and not another text: a third of it is still there. */
export function isVersionOf(before: string, after: string): boolean {
  const { start, end } = difference(before, after);
  if (end - start <= before.length / 2) return true;
  const stride = Math.max(0, before.length - SAMPLE_LENGTH) / (SAMPLES - 1);
  const samples = Array.from({ length: SAMPLES }, (_, index) =>
    before.slice(index * stride, index * stride + SAMPLE_LENGTH),
  );
  return samples.filter((sample) => after.includes(sample)).length >= SAMPLES / 3;
}
