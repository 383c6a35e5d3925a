import type { Document, Markup } from 'keylight/read';

export type Request =
  { file: File; name: string; password?: string } | { draft: string; readAs: Markup | 'auto' };

export interface Reading {
  /** Absent for a draft in plain text, which needs no reading. */
  document?: Document;
  markup?: Markup;
}
