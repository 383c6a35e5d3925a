import { Worker } from 'node:worker_threads';

interface Call<Task, Result> {
  task: Task;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/** Threads that start when there is work for them. Each answers one message with one message. */
export class Pool<Task, Result> {
  readonly #waiting: Call<Task, Result>[] = [];
  readonly #threads = new Map<Worker, Call<Task, Result> | undefined>();

  constructor(
    private readonly script: URL,
    private readonly workerData: unknown,
    private readonly size: number,
  ) {}

  /** Rejects if the thread dies. Another thread takes its place. */
  run(task: Task): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ task, resolve, reject });
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    this.#waiting.length = 0;
    await Promise.all([...this.#threads.keys()].map((thread) => thread.terminate()));
  }

  #dispatch(): void {
    const [call] = this.#waiting;
    if (!call) return;
    const idle = [...this.#threads].find(([, running]) => !running)?.[0];
    const thread = idle ?? (this.#threads.size < this.size ? this.#start() : undefined);
    if (!thread) return;
    this.#threads.set(thread, this.#waiting.shift());
    thread.postMessage(call.task);
  }

  #start(): Worker {
    const thread = new Worker(this.script, { workerData: this.workerData });
    const retire = (error: unknown) => {
      this.#threads.get(thread)?.reject(error);
      this.#threads.delete(thread);
      this.#dispatch();
    };
    return thread
      .on('message', (result: Result) => {
        this.#threads.get(thread)?.resolve(result);
        this.#threads.set(thread, undefined);
        this.#dispatch();
      })
      .on('error', retire)
      .on('exit', () => retire(new Error('Its thread stopped.')));
  }
}
