// Stricter parsers refuse what Scopus writes: spaces in keys and field names, and a lone `$`.
import bibtex, { type Item, type Value } from 'bibtex-parse';
import type { Job } from '../job.js';
import { faultAt } from './fault.js';
import { plainTextOf } from './latex.js';
import { bibliographyOf, type FieldRecord } from './records.js';
import type { Grid } from './types.js';

/** The parser takes no entry without a key. */
const keyed = (text: string) => text.replace(/^(@\w+ *\{) *,/gm, '$1-,');

function itemsOf(text: string, job: Job): Item[] {
  try {
    return bibtex.parse(text);
  } catch (cause) {
    const line = (cause as { location?: { start: { line: number } } }).location?.start.line ?? 1;
    throw faultAt(job, line, 'This entry is not BibTeX. Check its braces and commas.', cause);
  }
}

export function readBibtex(source: string, job: Job): Grid {
  const text = keyed(source);
  const strings = new Map<string, string>();
  function evaluate(field: Value): string {
    if (field.datatype === 'concatinate') return field.value.map(evaluate).join('');
    const value = String(field.value);
    return field.datatype === 'identifier' ? (strings.get(value.toLowerCase()) ?? value) : value;
  }

  const records: FieldRecord[] = [];
  let [line, counted] = [1, 0];
  for (const item of itemsOf(text, job)) {
    if (item.itemtype === 'string') strings.set(item.name.toLowerCase(), evaluate(item));
    if (item.itemtype !== 'entry') continue;
    const start = text.indexOf(item.raw, counted);
    line += text.slice(counted, start + 1).split('\n').length - 1;
    counted = start + 1;
    const fields = new Map([['id', item.key ?? '']]);
    for (const field of item.fields) {
      // The parser takes a key with a space in it for a field without a value.
      if (field.datatype === 'null') fields.set('id', item.key ?? field.name);
      else fields.set(field.name.toLowerCase(), plainTextOf(evaluate(field)));
    }
    records.push({ line, fields });
  }
  return bibliographyOf(records, job);
}
