// jschardet's statistics take 700 KB, and it reads them only for text that is not Unicode. The build
// has it ask this module for them, so that they load only then.
import type { Job } from './job.js';

class NotLoaded extends Error {}

let tables: typeof import('./encoding-tables.js') | undefined;

export function tableNamed(name: keyof NonNullable<typeof tables>): Uint8Array {
  if (!tables) throw new NotLoaded();
  return tables[name]();
}

export async function withStatistics<T>(detect: () => T, job: Job): Promise<T> {
  try {
    return detect();
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    tables = await job.load(import('./encoding-tables.js'));
    return detect();
  }
}
