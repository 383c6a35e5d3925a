// Records name their own fields, and need not all have the same ones.
import type { Job } from '../job.js';
import { checkCells } from './limits.js';
import { BIBLIOGRAPHIC, plain } from './names.js';
import type { Grid } from './types.js';

export interface FieldRecord {
  line: number;
  fields: Map<string, string>;
}

export function gridOf(records: FieldRecord[], job: Job): Grid {
  const names = new Set<string>();
  for (const { fields } of records) for (const name of fields.keys()) names.add(name);
  checkCells(records.length, names.size, job);
  const columns = [...names];
  const rows = records.map(({ line, fields }) => ({
    line,
    cells: columns.map((name) => fields.get(name)?.trim() ?? ''),
  }));
  return { columns, rows };
}

/** The same, with the usual names for the fields that every export has, and those first. */
export function bibliographyOf(records: FieldRecord[], job: Job): Grid {
  const { columns, rows } = gridOf(records, job);
  const plainColumns = columns.map(plain);
  const fields = Object.entries(BIBLIOGRAPHIC).flatMap(([name, others]) => {
    // One file may hold records from several databases, each with its own tag for a field.
    const places = [...others, name]
      .map((other) => plainColumns.indexOf(plain(other)))
      .filter((place) => place >= 0);
    return places.length > 0 ? [{ name, places }] : [];
  });
  const renamed = new Set(fields.flatMap(({ places }) => places));
  const rest = [...columns.entries()].filter(([place]) => !renamed.has(place));
  const all = [...fields, ...rest.map(([place, name]) => ({ name, places: [place] }))];
  for (const row of rows) {
    row.cells = all.map(({ name, places }) => {
      const cell = places.map((place) => row.cells[place]).find(Boolean) ?? '';
      return name === 'year' ? (/\d{4}/.exec(cell)?.[0] ?? cell) : cell;
    });
  }
  return { columns: all.map(({ name }) => name), rows };
}
