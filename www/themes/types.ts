import type { Document } from 'keylight/read';

export interface CountedText {
  input: Document;
  /** A row's id or its line, or a document's name. */
  label: string;
  /** Its value in each column that it can be compared by. */
  valueIn(column: string): string;
}

export interface Texts {
  /** Empty while the user has to say which column is the text. */
  all: CountedText[];
  textColumn?: string;
  /** How many rows have the text of an earlier one. */
  repeats?: number;
  /** Those with few enough values to be groups. */
  groupColumns: string[];
}
