import { Queue } from '../worker/queue.js';

/** Threads that start when there is work for them. Each task goes to the first that is free. */
export class Pool<Task, Result> {
  readonly #threads: Queue<Task>[];
  readonly #idle: Queue<Task>[];
  readonly #waiting: ((thread: Queue<Task>) => void)[] = [];

  constructor(url: URL, setup: unknown, size: number) {
    this.#threads = Array.from({ length: size }, () => new Queue<Task>({ url }, setup));
    this.#idle = [...this.#threads];
  }

  /** Rejects if the thread dies. Another thread takes its place. */
  async run(task: Task): Promise<Result> {
    const thread =
      this.#idle.pop() ?? (await new Promise<Queue<Task>>((take) => this.#waiting.push(take)));
    try {
      return (await thread.run(task)) as Result;
    } finally {
      const next = this.#waiting.shift();
      if (next) next(thread);
      else this.#idle.push(thread);
    }
  }

  close(): void {
    this.#waiting.length = 0;
    for (const thread of this.#threads) thread.stop();
  }
}
