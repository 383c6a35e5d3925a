import type { KeylightError } from '../../error.js';
import type { Job } from '../job.js';
import { MAX_BYTES } from '../limits.js';

/** A form that every page shows is unpacked for each of them, so a file may take far more than a page. */
const MOST_UNPACKED = 5 * MAX_BYTES;
const MOST_GLYPHS = 2_000_000;

/** What a page holds besides the text that was read from it. */
export interface PageFindings {
  /** Square points that pictures cover. */
  pictureArea: number;
  curves: number;
  isDamaged: boolean;
}

/**
 * Watches pdf.js at work on one file, a page at a time; scripts/pdf-js-patches.ts makes it report here.
 * pdf.js swallows most errors, so one that must end the job is kept, and thrown until it does.
 */
export class Probe {
  findings!: PageFindings;
  #failure?: KeylightError;
  #pageBytes = 0;
  #fileBytes = 0;
  #glyphs = 0;
  readonly #doubts = new Set<string>();

  constructor(private readonly job: Job) {
    this.startPage();
  }

  startPage(): void {
    this.findings = { pictureArea: 0, curves: 0, isDamaged: false };
    this.#pageBytes = this.#glyphs = 0;
    this.#doubts.clear();
  }

  /** Forgets the work done so far, for a caller who may come back to a page any number of times. */
  startAfresh(): void {
    this.startPage();
    this.#fileBytes = 0;
    this.#failure = undefined;
  }

  fail(failure: KeylightError): never {
    throw (this.#failure ??= failure);
  }

  throwIfFailed(): void {
    if (this.#failure) throw this.#failure;
  }

  #refuse(excess: string): never {
    this.fail(this.job.error('too-large', `${excess}, which is the limit. Split it into parts.`));
  }

  unpack(bytes: number): void {
    this.throwIfFailed();
    if ((this.#pageBytes += bytes) > MAX_BYTES)
      this.#refuse(`has a page that takes over ${MAX_BYTES / 1e6} MB to unpack`);
    if ((this.#fileBytes += bytes) > MOST_UNPACKED)
      this.#refuse(`takes over ${MOST_UNPACKED / 1e9} GB to unpack`);
  }

  show(glyphs: number): void {
    if ((this.#glyphs += glyphs) > MOST_GLYPHS)
      this.#refuse(`has a page of over ${MOST_GLYPHS / 1e6} million characters`);
  }

  picture([a = 0, b = 0, c = 0, d = 0]: Float32Array): void {
    this.findings.pictureArea += Math.abs(a * d - b * c);
  }

  curve(): void {
    this.findings.curves++;
  }

  /** Careless programs write sound pages with either flaw. Both together mean that bytes have changed. */
  doubt(flaw: 'checksum' | 'syntax'): void {
    if (this.#doubts.add(flaw).size > 1) this.fault();
  }

  fault(): void {
    this.findings.isDamaged = true;
  }
}
