import type { Document } from '../../types.js';
import type { ReadOptions } from '../types.js';

export type TableFormat = 'csv' | 'xlsx' | 'json' | 'ris' | 'bibtex' | 'web-of-science' | 'pubmed';

export interface Row {
  /** Where it starts, from 1: its line, its row in a sheet, or its place in a JSON array. */
  line: number;
  /** One for each column, without space around it. A JSON list or object stays JSON. */
  cells: string[];
}

export interface Grid {
  /** No two are the same. One without a name is called `column 1`, and so on. */
  columns: string[];
  /** Blank rows, titles above the header and repeated headers are no rows. */
  rows: Row[];
}

export interface Table extends Grid {
  format: TableFormat;
  /** The file's name, if it has one. */
  name?: string;
  /** For a workbook: the sheet that was read, and all that have cells. */
  sheet?: string;
  sheets?: string[];
}

export interface TableOptions extends ReadOptions {
  /** The sheet of a workbook. By default, the one with the most text. */
  sheet?: string;
  /** `false` takes no row of a sheet or a CSV file for a header or a title. By default, they are found. */
  header?: boolean;
}

/** Columns by name, in any letter case. Each is found by itself unless it is named here. */
export interface ColumnOptions {
  textField?: string;
  titleField?: string;
  idField?: string;
}

/** The columns that a table's documents come from. */
export interface Columns {
  text: string;
  title?: string;
  id?: string;
}

export interface RowDocument extends Row {
  id?: string;
  /** The title and the text. It is empty if the row has neither. */
  input: Document;
}
