import type { Job } from '../job.js';

/** A short line costs far more memory than its bytes, so their number has a limit of its own. */
const MAX_LINES = 5_000_000;
/** Cells, counting the empty ones between them. */
const MAX_CELLS = 30_000_000;

const over = (job: Job, limit: number, things: string) =>
  job.error(
    'too-large',
    `has over ${limit.toLocaleString('en')} ${things}, which is the limit. Split it into parts.`,
  );

/** Gives a check to call on each part of a file in turn. */
export function lineCounter(job: Job): (bytes: Uint8Array | string) => void {
  const counts = { '\n': 0, '\r': 0 };
  return (part) => {
    for (const ending of ['\n', '\r'] as const) {
      const code = ending.charCodeAt(0);
      const next = (from: number) =>
        typeof part === 'string' ? part.indexOf(ending, from) : part.indexOf(code, from);
      for (let at = next(0); at >= 0; at = next(at + 1)) {
        if (++counts[ending] > MAX_LINES) throw over(job, MAX_LINES, 'lines');
      }
    }
  };
}

export function checkCells(rows: number, columns: number, job: Job): void {
  // A row costs as much as several cells.
  if (rows * Math.max(columns, 15) <= MAX_CELLS) return;
  throw columns > 15 ? over(job, MAX_CELLS, 'cells') : over(job, MAX_CELLS / 15, 'rows');
}
