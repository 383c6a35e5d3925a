// A long call, such as a training, that has a worker with the extended build to itself.
import { isString, type Rule } from '../arguments.js';
import { KeylightError } from '../error.js';
import { extendedWasm, fileOf, type Loadout } from '../models.js';
import type { ModelOptions } from '../types.js';
import { scriptAt } from './bundled-script.js';
import type { OnProgress } from './protocol.js';
import { cancellation, Queue } from './queue.js';

export type JobSetup = Loadout & { wasm: string };

/** Has the thread take one step. If `onProgress` throws, the job ends with that error. */
export type RunStep<Step> = (step: Step, onProgress?: OnProgress) => Promise<unknown>;

interface JobSettings extends ModelOptions {
  signal?: AbortSignal;
  workerUrl?: string | URL;
}

export const WATCH_RULES = {
  signal: ['an AbortSignal', (value) => value instanceof AbortSignal],
  onProgress: ['a function', (value) => typeof value === 'function'],
} satisfies Record<string, Rule>;

export const JOB_RULES = {
  ...WATCH_RULES,
  workerUrl: ['a string or a URL', (value) => isString(value) || value instanceof URL],
} satisfies Record<string, Rule>;

export function checkIterable(items: unknown, name: string, shape: string): void {
  const isObject = typeof items === 'object' && items !== null;
  if (isObject && (Symbol.iterator in items || Symbol.asyncIterator in items)) return;
  const message = `The ${name} must be an array, or another iterable, of ${shape}.`;
  throw new KeylightError('invalid-input', message);
}

/** Starts the worker, and ends it when `work` settles or the signal aborts. */
export async function runJob<Step, Result>(
  { model, signal, workerUrl }: JobSettings,
  work: (run: RunStep<Step>) => Promise<Result>,
): Promise<Result> {
  const [file, wasm] = await Promise.all([fileOf(model), extendedWasm()]);
  const queue = new Queue<Step>(scriptAt(workerUrl), { file, wasm } satisfies JobSetup);
  const ended = new AbortController();
  return new Promise<Result>((resolve, reject) => {
    const run: RunStep<Step> = (step, onProgress) =>
      queue.run(step, signal, (done) => void Promise.resolve(done).then(onProgress).catch(reject));
    // The call must end at once, even while the caller's iterator keeps it waiting.
    signal?.addEventListener('abort', () => reject(cancellation(signal)), { signal: ended.signal });
    queue
      .run(undefined, signal)
      .then(() => work(run))
      .then(resolve, reject);
  }).finally(() => {
    ended.abort();
    queue.stop();
  });
}
