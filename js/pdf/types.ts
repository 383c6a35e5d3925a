import type { PdfLayout, ReadOptions, Source } from '../read/types.js';
import type { Keyphrase } from '../types.js';

export type PdfSource = Exclude<Source, string>;

export type Phrase = Pick<Keyphrase, 'text' | 'mentions'>;

export type PdfOptions = Pick<ReadOptions, 'name' | 'password' | 'signal'>;

export interface HighlightOptions extends PdfOptions {
  /** The `layout` that `readDocument` gave for this file. Without it, the file is read again. */
  layout?: PdfLayout;
}

/** In points, from the top left of the page as it is shown. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The part of a span that stands on one line: a rectangle, turned about its corner at `x` and `y`. */
export interface Box extends Rectangle {
  start: number;
  end: number;
  /** From 1. */
  page: number;
  /** Radians, clockwise. */
  angle: number;
}

export interface DrawOptions {
  /** Pixels to a point. Default 1. */
  scale?: number;
  /** Default: the whole page. */
  area?: Rectangle;
}

export interface PdfPages {
  /** Draws a page, counted from 1. Calls take turns. */
  draw(page: number, options?: DrawOptions): Promise<ImageBitmap>;
  close(): Promise<void>;
}
