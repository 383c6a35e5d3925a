import type { Extract } from './contenders.js';

const ROUNDS = 7;
/** In milliseconds: a contender this slow on one pass is not given more rounds. */
const PATIENCE = 1500;

export type Sets = Record<string, string[]>;
/** Milliseconds a document, by contender and set. */
export type Times = Record<string, Record<string, number>>;

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** A contender that throws or finds nothing takes for ever. */
function timePass(extract: Extract, texts: string[]): number {
  const start = performance.now();
  try {
    const found = texts.reduce((sum, text) => sum + extract(text).length, 0);
    return found > 0 ? performance.now() - start : Infinity;
  } catch {
    return Infinity;
  }
}

/** Contenders take turns, so that a busy moment hits them alike. The first round only warms up. */
export function race(contenders: Record<string, Extract>, sets: Sets): Times {
  const times: Times = {};
  for (const [set, texts] of Object.entries(sets)) {
    const runners = Object.entries(contenders).map(([name, extract]) => ({
      name,
      extract,
      passes: [] as number[],
    }));
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { extract, passes } of runners) {
        if ((passes[0] ?? 0) <= PATIENCE) passes.push(timePass(extract, texts));
      }
    }
    for (const { name, passes } of runners) {
      (times[name] ??= {})[set] =
        median(passes.length > 1 ? passes.slice(1) : passes) / texts.length;
    }
  }
  return times;
}
