import type { ErrorCode } from '../../error.js';
import type { ColumnOptions, Table } from '../../read/table/types.js';
import type { ModelOptions, Input, Options, Span } from '../../types.js';

export interface ThemeItem {
  input: Input;
  /** Repeated in its mentions. */
  id?: string;
  /** Documents that share a name here are compared with the rest. */
  group?: string;
}

/** Texts, documents or items, or a table from `readTable`. */
export type ThemeSource = Iterable<Input | ThemeItem> | AsyncIterable<Input | ThemeItem> | Table;

type Controls = 'language' | 'maxWords' | 'ignore' | 'stopWords' | 'boost' | 'vocabulary';

export interface ThemeOptions extends Pick<Options, Controls>, ModelOptions, ColumnOptions {
  /** The most themes, in all and for each group. Default 20. */
  top?: number;
  /** For a table, the column whose values are the groups. */
  by?: string;
  /** Aborting rejects the call with the code `aborted` and stops its work. */
  signal?: AbortSignal;
  /** Counts documents. `total` is `Infinity` while an iterator has more. */
  onProgress?: (done: number, total: number) => void;
  /** Where you serve `dist/collection-thread.js`, for a policy that forbids `blob:` workers. */
  workerUrl?: string | URL;
}

export interface ThemeMention extends Span {
  /** The document's place in the input, from 0. */
  document: number;
  id?: string;
}

export interface CountedTheme {
  /** Its commonest spelling, or its label in the vocabulary. */
  text: string;
  /** The documents that mention it, in any variant. */
  count: number;
  /** About how many documents have it as a main subject. Themes are chosen by this. */
  score: number;
  /** Its other spellings, commonest first. */
  variants: string[];
  /** The first mention in each of those documents, in input order. */
  mentions: ThemeMention[];
}

/** `count` and `mentions` cover only the group. */
export interface KeyTheme extends CountedTheme {
  /** The documents outside the group that mention it. */
  rest: number;
  /** The log-likelihood ratio G² of the two counts. */
  keyness: number;
}

export interface Group {
  name: string;
  documents: number;
  /** Those that it mentions significantly more than the rest do, most telling first. */
  themes: KeyTheme[];
}

export interface SkippedDocument {
  document: number;
  id?: string;
  code: ErrorCode;
  message: string;
}

export interface Themes {
  /** How many were read. Blank and skipped ones do not count. */
  documents: number;
  /** From the commonest. */
  themes: CountedTheme[];
  /** In order of their names. Empty if no document has a group. */
  groups: Group[];
  skipped: SkippedDocument[];
}
