import type { Document, Markup, Table } from 'keylight/read';
import type { PdfLayout } from 'keylight/pdf';
import type { PdfRequest } from '../pdf/thread.js';
import type { Answers } from './questions.js';

export type Request =
  | PdfRequest
  | ({ file: File; name: string; sheet?: string } & Answers)
  | { draft: string; readAs: Markup | 'auto' };

export interface Reading {
  /** Absent for a draft in plain text, which needs no reading. */
  document?: Document;
  markup?: Markup;
  /** In place of a document, for a file with one in each row. */
  table?: Table;
  /** For a PDF. It comes apart from the document, which is stored and sent to other workers. */
  layout?: PdfLayout;
  /** Says which pages could not be read. */
  warning?: string;
}
