import { parse, type CsvError } from 'csv-parse/browser/esm/sync';
import { either, placeOf, type Fields } from './fields.js';
import { faultAt, type Entry } from './records.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** How many lines of titles and notes may stand above the header. */
const PREAMBLE = 50;

/** The first line that names both columns, and the delimiter by which it does. */
function findHeader(text: string, name: string, fields: Fields) {
  for (const [at, line] of text.split('\n', PREAMBLE).entries()) {
    const delimiter = DELIMITERS.find((delimiter) =>
      [fields.text, fields.keyphrases].every(
        (wanted) => placeOf(wanted, line.split(delimiter)) !== undefined,
      ),
    );
    if (delimiter) return { above: at, delimiter };
  }
  throw faultAt(
    `"${name}", line 1`,
    `It needs a header with a column called ${either(fields.text)}, and one called ` +
      `${either(fields.keyphrases)}. Add one, or name the columns that it has.`,
  );
}

/** `text` ends its lines with line feeds alone. */
export function csvEntries(text: string, name: string, fields: Fields): Entry[] {
  const { above, delimiter } = findHeader(text, name, fields);
  const rows: { line: number; cells: string[] }[] = [];
  let line = above + 1;
  const placeAt = (line: number) => `"${name}", line ${line}`;
  try {
    parse(text.split('\n').slice(above).join('\n'), {
      delimiter,
      trim: true,
      relax_column_count: true,
      on_record(cells: string[], { lines }) {
        if (cells.some(Boolean)) rows.push({ line, cells });
        line = above + lines + 1;
        return null;
      },
    });
  } catch (cause) {
    const isOpen = (cause as CsvError).code === 'CSV_QUOTE_NOT_CLOSED';
    const fault = isOpen ? 'A quotation mark is never closed' : 'A quotation mark is out of place';
    throw faultAt(
      placeAt(line),
      `${fault}. Put the cell in quotes, and double each one inside.`,
      cause,
    );
  }
  const header = rows[0]?.cells ?? [];
  // Files that were joined repeat the header.
  const body = rows.filter(({ cells }) => cells.join() !== header.join());
  return body.map(({ line, cells }) => {
    if (cells.slice(header.length).some(Boolean)) {
      const fault = `It has ${cells.length} cells and the header has ${header.length}. Put a cell that holds ${JSON.stringify(delimiter)} in quotes.`;
      throw faultAt(placeAt(line), fault);
    }
    const record = Object.fromEntries(header.map((column, at) => [column, cells[at] ?? '']));
    return { place: placeAt(line), record };
  });
}
