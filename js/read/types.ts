import type { Document, Span } from '../types.js';

export type Markup = 'markdown' | 'html' | 'text';

export type Format = Markup | 'pdf' | 'docx' | 'odt' | 'epub' | 'pptx' | 'srt' | 'vtt' | 'eml';

/** A file's bytes, or a string that holds its decoded content. */
export type Source = Uint8Array | ArrayBuffer | Blob | string;

export interface ReadOptions {
  /** The file's name, for messages and to tell Markdown from plain text. A `File` has its own. */
  name?: string;
  /** For an encrypted PDF. */
  password?: string;
  /** Gives a PDF its `layout`. */
  layout?: boolean;
  /** Overrides what a text file declares or seems to be in, such as `'windows-1252'`. */
  encoding?: string;
  signal?: AbortSignal;
  /** Counts pages, chapters or bytes, so only the ratio means anything. Ends at `done === total`. */
  onProgress?: (done: number, total: number) => void;
}

/** The block from its opening fence to the end of its closing one. JSON may have no fences. */
export interface FrontMatter extends Span {
  syntax: 'yaml' | 'toml' | 'json';
}

/** The text of a subtitle, and when it appears, in seconds. */
export interface Cue extends Span {
  time: number;
}

export interface FileDocument extends Document {
  format: Format;
  /** Subtitles only. They cover `text` without gaps. */
  cues?: Cue[];
  /** The names of what the file holds or lists but was not read, such as a mail's attachments. */
  unreadParts?: string[];
  /** Markdown only. */
  frontMatter?: FrontMatter;
  /** PDF only: the numbers of the pages, from 1, that are scans or damaged. Absent if there are none. */
  unreadPages?: number[];
  /** PDF only, and only with the option `layout`. */
  layout?: PdfLayout;
}

/**
 * Where a PDF's text stands on its pages, for the functions of `keylight/pdf`. It can be sent to a
 * worker or stored. Its fields may change with any release.
 */
export interface PdfLayout {
  /** Each page's width and height, in points. */
  sizes: Float32Array;
  /** Six numbers for each line: start, end, page from 0, angle, baseline, size. */
  lines: Float64Array;
  /** The left and right edge of each unit of the text, along its line. NaN for white space. */
  edges: Float32Array;
}
