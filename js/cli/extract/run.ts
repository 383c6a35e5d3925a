import { messageOf } from '../../error.js';
import { inOrder } from '../in-order.js';
import { LAYOUTS } from '../output.js';
import { Pool } from '../pool.js';
import { ProgressBar } from '../progress.js';
import { askSecret, canAsk, print, warn, withFlagHint } from '../terminal.js';
import type { planWork, Task } from './tasks.js';
import { prepareWork, type Outcome, type Settings } from './work.js';

/** Bytes done on the main thread. Less than this is finished before other threads could start. */
const SMALL_JOB = 1_500_000;
/** What it costs to open a file, in bytes of text. */
const TASK_COST = 10_000;
/** Tasks that each thread may be ahead of the output, so that one slow file holds up little. */
const LEAD = 16;

const needsPassword = ({ failures: [failure] }: Outcome) =>
  failure?.code === 'password-required' || failure?.code === 'wrong-password';

/** Prints each task's output in order, and tells whether every document was read. */
export async function runTasks(
  { tasks, totalBytes }: ReturnType<typeof planWork>,
  settings: Settings,
  threads: number,
): Promise<boolean> {
  const work = await prepareWork(settings);
  const pool = new Pool<Task, Outcome>(
    new URL('./cli-thread.js', import.meta.url),
    settings,
    threads,
  );
  const progress = new ProgressBar(totalBytes);
  const { header, separator } = LAYOUTS[settings.layout];
  let [load, printed, failed] = [0, 0, 0];
  /** Tasks on this thread take turns, so that it holds one document at a time. */
  let local: Promise<unknown> = Promise.resolve();

  function start(task: Task): Promise<Outcome> {
    load += task.size + TASK_COST;
    if (load < SMALL_JOB) return (local = local.then(() => work(task))) as Promise<Outcome>;
    return pool.run(task).catch((error: unknown) => ({
      outputs: [],
      failures: [{ message: `"${task.file}" could not be read: ${messageOf(error)}` }],
    }));
  }

  async function unlock(outcome: Outcome, task: Task): Promise<Outcome> {
    progress.stop();
    while (needsPassword(outcome)) {
      const password = await askSecret(`Password for "${task.file}" (Enter to skip): `);
      if (!password) break;
      outcome = await work(task, password);
    }
    progress.resume();
    return outcome;
  }

  async function report(first: Outcome, task: Task): Promise<void> {
    const { outputs, failures, warning } =
      needsPassword(first) && canAsk() ? await unlock(first, task) : first;
    progress.add(outputs.length + failures.length, task.size);
    if (process.stdout.isTTY || failures.length > 0 || warning) progress.clear();
    if (warning) warn(warning);
    for (const failure of failures) warn(withFlagHint(failure));
    failed += failures.length;
    await print(outputs.map((output) => (printed++ ? separator : '') + output).join(''));
  }

  try {
    await print(header);
    await inOrder(tasks, LEAD * threads, start, report);
  } finally {
    progress.stop();
    pool.close();
  }
  return failed === 0;
}
