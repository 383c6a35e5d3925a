/** Milliseconds before the bar first shows, and between redrawings. */
const DELAY = 500;
const INTERVAL = 100;
const WIDTH = 24;

/** One line on standard error, shown only on a terminal and only for a job that takes a while. */
export class ProgressBar {
  #documents = 0;
  #bytes = 0;
  #isShown = false;
  #timer: NodeJS.Timeout | undefined;

  /** `totalBytes` is unknown for a stream, which gets no bar. A `label` replaces the count. */
  constructor(
    private readonly totalBytes: number | undefined,
    private readonly label?: string,
  ) {
    this.resume();
  }

  add(documents: number, bytes: number): void {
    this.#documents += documents;
    this.#bytes += bytes;
  }

  resume(delay = DELAY): void {
    if (process.stderr.isTTY) this.#timer = setTimeout(() => this.#draw(), delay).unref();
  }

  /** Makes room for other output. The bar returns at its next drawing. */
  clear(): void {
    if (this.#isShown) process.stderr.write('\r\x1b[K');
    this.#isShown = false;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.clear();
  }

  #draw(): void {
    let line = this.label ?? `${this.#documents.toLocaleString('en')} done`;
    if (this.totalBytes) {
      const share = Math.min(1, this.#bytes / this.totalBytes);
      const bar = '█'.repeat(share * WIDTH).padEnd(WIDTH, '░');
      line = `${bar} ${Math.floor(share * 100)}%  ${line}`;
    }
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.#isShown = true;
    this.resume(INTERVAL);
  }
}

export async function withBar<T>(
  label: string,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const bar = new ProgressBar(1, label);
  let shown = 0;
  try {
    return await work((done, total) => {
      bar.add(0, done / total - shown);
      shown = done / total;
    });
  } finally {
    bar.stop();
  }
}
