import { titled } from '../../titled.js';
import type { Document } from '../../types.js';
import { findColumn } from './names.js';
import type { Columns, RowDocument, Table } from './types.js';

/** Databases end an abstract with its publisher's notice, which would be every export's first theme. */
const COPYRIGHT = /(?:Copyright:? *)?(?:©|\([Cc]\) *(?=\d{4}|The Author)|Copyright \d{4}).{0,400}$/;
const NO_ABSTRACT = '[No abstract available]';

/** A document for each row, from the columns that `findColumns` gives. */
export function documentsOf({ columns, rows }: Table, chosen: Columns): RowDocument[] {
  const [textAt, titleAt, idAt] = [chosen.text, chosen.title, chosen.id].map((column) =>
    column === undefined ? -1 : columns.indexOf(column),
  ) as [number, number, number];
  const isAbstract = findColumn(columns, 'abstract') === chosen.text;
  return rows.map(({ line, cells }) => {
    const text = cells[textAt] === NO_ABSTRACT ? '' : (cells[textAt] ?? '');
    const input = titled(text, cells[titleAt]);
    const notice = isAbstract ? COPYRIGHT.exec(text) : null;
    if (notice && notice.index > 0) {
      input.skip = [{ start: input.text.length - notice[0].length, end: input.text.length }];
    }
    return { line, cells, id: cells[idAt] || undefined, input };
  });
}

/** The first of the documents that have each text. Blank ones all stay. */
export function withoutRepeats<Item extends { input: Document }>(items: Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ input: { text } }) => !text || seen.size < seen.add(text).size);
}
