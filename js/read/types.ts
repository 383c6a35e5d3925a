import type { Document, Span } from '../types.js';

export type Markup = 'markdown' | 'html' | 'text';

export type Format = Markup | 'pdf' | 'docx' | 'odt' | 'epub';

/** A file's bytes, or a string that holds its decoded content. */
export type Source = Uint8Array | ArrayBuffer | Blob | string;

export interface ReadOptions {
  /** The file's name, for messages and to tell Markdown from plain text. A `File` has its own. */
  name?: string;
  /** For an encrypted PDF. */
  password?: string;
  signal?: AbortSignal;
  /** Counts pages, chapters or bytes, so only the ratio means anything. Ends at `done === total`. */
  onProgress?: (done: number, total: number) => void;
}

/** The block from its opening fence to the end of its closing one. */
export interface FrontMatter extends Span {
  syntax: 'yaml' | 'toml';
}

export interface FileDocument extends Document {
  format: Format;
  /** Markdown only. */
  frontMatter?: FrontMatter;
}
