import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { unzipSync, type UnzipFileInfo } from 'fflate/browser';
import type { Job } from '../job.js';
import { checkSize } from '../limits.js';

/** Packagers differ in the case, the slashes and the escapes of a name. */
const keyOf = (path: string) => unescaped(path).replaceAll('\\', '/').normalize().toLowerCase();

function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The path of the part that `reference` names from within the part `base`. */
export function resolvePart(base: string, reference: string): string {
  try {
    return new URL(reference, `file:///${base}`).pathname.slice(1);
  } catch {
    return reference;
  }
}

/** A zip file. Only the parts asked for are unpacked, so its pictures cost nothing. */
export class Archive {
  /** By key, each part's name and the most bytes that it unpacks to. */
  readonly #entries = new Map<string, { name: string; size: number }>();
  readonly #ahead = new Map<string, Uint8Array>();
  #unpacked = 0;

  /** A `parent` holds this archive, and shares its limit. */
  constructor(
    private readonly file: Uint8Array,
    readonly job: Job,
    readonly parent?: Archive,
  ) {
    this.#unzip(({ name, size, originalSize }) => {
      // fflate writes no more than an entry declares, so declared sizes bound the memory.
      const key = keyOf(name);
      const earlier = this.#entries.get(key)?.size ?? 0;
      this.#entries.set(key, { name, size: earlier + Math.max(size, originalSize) });
      return false;
    });
  }

  has(path: string): boolean {
    return this.#entries.has(keyOf(path));
  }

  bytes(path: string): Uint8Array {
    const key = keyOf(path);
    if (!this.#ahead.has(key)) this.unpackAhead([path]);
    const part = this.#ahead.get(key);
    if (!part) throw this.job.damaged(`its part ${key} is missing`);
    this.#ahead.delete(key);
    return part;
  }

  text(path: string): string {
    return legacyHookDecode(this.bytes(path));
  }

  /** Every part's path, in lower case. */
  get paths(): string[] {
    return [...this.#entries.keys()];
  }

  /** Unpacks many parts in one pass over the directory, and keeps each until it is asked for. */
  unpackAhead(paths: string[]): void {
    const entries = [...new Set(paths.map(keyOf))].flatMap((key) => this.#entries.get(key) ?? []);
    const root = this.parent ?? this;
    for (const { size } of entries) root.#unpacked += size;
    checkSize(root.#unpacked, `${this.job.subject}, once unpacked,`);
    const names = new Set(entries.map(({ name }) => name));
    for (const [name, part] of Object.entries(this.#unzip(({ name }) => names.has(name)))) {
      this.#ahead.set(keyOf(name), part);
    }
  }

  #unzip(filter: (entry: UnzipFileInfo) => boolean) {
    try {
      return unzipSync(this.file, { filter });
    } catch (cause) {
      throw this.job.damaged('it is cut short or cannot be unpacked', cause);
    }
  }
}
