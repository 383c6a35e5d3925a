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
  return URL.canParse(reference, 'file:///')
    ? new URL(reference, `file:///${base}`).pathname.slice(1)
    : reference;
}

/** A zip file. Only the parts asked for are unpacked, so its pictures cost nothing. */
export class Archive {
  readonly #keys = new Set<string>();
  #unpacked = 0;

  constructor(
    private readonly bytes: Uint8Array,
    readonly job: Job,
  ) {
    this.#unzip(({ name }) => {
      this.#keys.add(keyOf(name));
      return false;
    });
  }

  has(path: string): boolean {
    return this.#keys.has(keyOf(path));
  }

  text(path: string): string {
    return [...this.texts([path])].join('');
  }

  /** The parts' texts in the order given, from one pass over the directory. */
  *texts(paths: string[]): Generator<string> {
    const wanted = new Set(paths.map(keyOf));
    const isWanted = ({ name }: UnzipFileInfo) => wanted.has(keyOf(name));
    // fflate writes no more than an entry declares, so declared sizes bound the memory.
    this.#unzip((entry) => {
      if (isWanted(entry)) this.#unpacked += Math.max(entry.originalSize, entry.size);
      return false;
    });
    checkSize(this.#unpacked, `${this.job.subject}, once unpacked,`);
    const parts = new Map(Object.entries(this.#unzip(isWanted)).map(([k, v]) => [keyOf(k), v]));
    for (const key of wanted) {
      const part = parts.get(key);
      if (!part) throw this.job.damaged(`its part ${key} is missing`);
      yield legacyHookDecode(part);
    }
  }

  #unzip(filter: (entry: UnzipFileInfo) => boolean) {
    try {
      return unzipSync(this.bytes, { filter });
    } catch (cause) {
      throw this.job.damaged('it is cut short or cannot be unpacked', cause);
    }
  }
}
