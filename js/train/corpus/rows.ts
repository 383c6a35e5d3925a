// Files that hold many documents, a row or a record for each.
import { columnOf, documentsOf, findColumns, readTable } from 'keylight/read';
import { KeylightError } from '../../error.js';
import type { CorpusOptions, Example, NamedSource } from '../types.js';
import { keyphraseFields, splitterFor } from './fields.js';

/** A JSON object, or a list of objects or of lists. */
const NESTED = /^(?:\{"|\[[[{])/;

/** Each row as an example, or as the reason why it is none. */
export async function readLabelledRows(
  { name, source }: NamedSource,
  options: CorpusOptions,
): Promise<(Example | string)[]> {
  const { signal, encoding } = options;
  const table = await readTable(source, { name, signal, encoding });
  if (table.rows.length === 0) return [`"${name}" has no records.`];
  const labelled = columnOf(table, ...keyphraseFields(options));
  const place = table.columns.indexOf(labelled);
  const lists = table.rows.map(({ cells }) => cells[place] ?? '');
  const split = splitterFor(lists);
  // However much they look like prose, the labels are not the text.
  const rows = table.rows.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, at) => (at === place ? '' : cell)),
  }));
  const columns = findColumns({ ...table, rows }, { textField: options.textField });
  return documentsOf(table, columns).map(({ line, input }, at) => {
    const [row, list = ''] = [`"${name}", line ${line}`, lists[at]];
    if (NESTED.test(list)) {
      throw new KeylightError(
        'invalid-input',
        `${row}: It has no list of strings under "${labelled}".`,
      );
    }
    const keyphrases = split(list);
    if (!input.text) return `${row} has no text.`;
    return keyphrases.length > 0 ? { name: row, input, keyphrases } : `${row} has no keyphrases.`;
  });
}
