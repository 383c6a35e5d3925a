import { warn } from '../terminal.js';
import { countOf } from '../wording.js';

/** Files that are named for each reason, unless all are asked for. */
const NAMED = 3;

/** Files that were passed over on purpose, by reason. */
export class Omissions {
  readonly #files = new Map<string, string[]>();

  add(reason: string, file: string): void {
    const files = this.#files.get(reason) ?? [];
    this.#files.set(reason, files);
    files.push(file);
  }

  /** One line for each reason, such as `Left out 1 file (draft): a.md`. */
  report(verb: string, namesAll: boolean): void {
    for (const [reason, files] of this.#files) {
      const named = namesAll ? files : files.slice(0, NAMED);
      const rest = files.length > named.length ? ` and ${files.length - named.length} more` : '';
      warn(`${verb} ${countOf(files.length, 'file')} (${reason}): ${named.join(', ')}${rest}`);
    }
  }
}
