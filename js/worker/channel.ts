import { errorOf, KeylightError, messageOf } from '../error.js';
import { nodeThreads } from './platform.js';
import type { OnProgress, Reply } from './protocol.js';

/** A thread's script: a file, or its text. `url` then keeps the Blob that the text has become. */
export interface Script {
  url?: string | URL;
  source?: string;
}

interface Thread {
  post(request: unknown): void;
  /** An idle thread must not keep a Node process alive. */
  rest(): void;
  stop(): void;
}

type Listener<T> = (event: T) => void;

function startThread(script: Script, onReply: Listener<Reply>, onDeath: Listener<string>): Thread {
  const { url, source = '' } = script;
  const threads = nodeThreads();
  if (threads) {
    // The parent's flags, such as --input-type, are not meant for this script.
    const worker = new threads.Worker(url ?? source, { eval: !url, execArgv: [] });
    worker.on('message', onReply);
    worker.on('error', (error) => onDeath(messageOf(error)));
    worker.on('exit', (code) => onDeath(`exit code ${code}`));
    return {
      post(request) {
        worker.ref();
        worker.postMessage(request);
      },
      rest: () => worker.unref(),
      stop: () => void worker.terminate(),
    };
  }
  // A Blob worker starts from any origin and inherits the page's Content-Security-Policy.
  const worker = new Worker(
    (script.url ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))),
  );
  worker.onmessage = (event: MessageEvent<Reply>) => onReply(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message || "its script did not load; check the page's worker-src policy");
  };
  return {
    post: (request) => worker.postMessage(request),
    rest() {},
    stop: () => worker.terminate(),
  };
}

/** One worker thread, asked one thing at a time. Once closed, it stays closed. */
export class Channel {
  /** Why it was closed. */
  closed?: KeylightError;
  readonly #thread: Thread;
  #waiting?: {
    resolve: Listener<unknown>;
    reject: Listener<KeylightError>;
    onProgress?: OnProgress;
  };

  constructor(script: Script) {
    try {
      this.#thread = startThread(
        script,
        (reply) => this.#receive(reply),
        (cause) => this.close(new KeylightError('unavailable', `The worker stopped: ${cause}.`)),
      );
    } catch (cause) {
      throw new KeylightError('unavailable', `No worker could start: ${messageOf(cause)}`, {
        cause,
      });
    }
  }

  ask(request: unknown, onProgress?: OnProgress): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.closed) return reject(this.closed);
      this.#waiting = { resolve, reject, onProgress };
      this.#thread.post(request);
    });
  }

  /** Stops the thread wherever it is; an unanswered request rejects with `reason`. */
  close(reason: KeylightError): void {
    if (this.closed) return;
    this.closed = reason;
    this.#thread.stop();
    this.#waiting?.reject(reason);
  }

  #receive(reply: Reply): void {
    if ('progress' in reply) return this.#waiting?.onProgress?.(reply.progress);
    this.#thread.rest();
    if ('value' in reply) this.#waiting?.resolve(reply.value);
    else this.#waiting?.reject(errorOf(reply));
  }
}
