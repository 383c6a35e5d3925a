import type { Extract } from './contenders.js';

const ROUNDS = 7;
/** In milliseconds: a contender this slow on one pass is not given more rounds. */
const PATIENCE = 1500;

export type Sets = Record<string, string[]>;
/** Milliseconds a document, by contender and set. */
export type Times = Record<string, Record<string, number>>;

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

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
      for (const { name, extract, passes } of runners) {
        if ((passes[0] ?? 0) > PATIENCE) continue;
        const start = performance.now();
        const found = texts.reduce((sum, text) => sum + extract(text).length, 0);
        passes.push(performance.now() - start);
        if (found === 0) throw new Error(`${name} found nothing`);
      }
    }
    for (const { name, passes } of runners) {
      (times[name] ??= {})[set] =
        median(passes.length > 1 ? passes.slice(1) : passes) / texts.length;
    }
  }
  return times;
}
