// RIS, Web of Science and PubMed: a tag starts each field, and a line without one continues it.
import type { Job } from '../job.js';
import { bibliographyOf, type FieldRecord } from './records.js';
import type { Grid } from './types.js';

interface Dialect {
  field: RegExp;
  /** The tag that starts a record, and the one that identifies it. */
  first: string;
  id: string;
  /** Tags whose further lines are further items. */
  lists: string[];
}

const DIALECTS = {
  ris: { field: /^([A-Z][A-Z\d])\s{1,2}[-–—](?:\s(.*))?$/s, first: 'TY', id: 'ID', lists: ['KW'] },
  pubmed: { field: /^([A-Z]{2,4}) {0,2}- (.*)/s, first: 'PMID', id: 'PMID', lists: [] },
  'web-of-science': {
    field: /^([A-Z][A-Z\d])(?: (.*))?$/s,
    first: 'PT',
    id: 'UT',
    lists: ['AU', 'AF', 'CR', 'C1'],
  },
} satisfies Record<string, Dialect>;

export function readTagged(text: string, format: keyof typeof DIALECTS, job: Job): Grid {
  const { field, first, id, lists }: Dialect = DIALECTS[format];
  // Web of Science has `ID` for the keywords that it adds.
  const nameOf = (tag: string) => (tag === id ? 'id' : tag === 'ID' ? 'keywords plus' : tag);
  const records: FieldRecord[] = [];
  let fields: FieldRecord['fields'] | undefined;
  let open = '';
  for (const [at, line] of text.split('\n').entries()) {
    const [, tag, value = ''] = field.exec(line) ?? [];
    if (tag === first) records.push({ line: at + 1, fields: (fields = new Map<string, string>()) });
    if (tag === 'ER') fields = undefined;
    open = tag ?? open;
    const addition = (tag ? value : line).trim();
    if (!fields || !addition) continue;
    const earlier = fields.get(nameOf(open));
    const joint = tag || lists.includes(open) ? '; ' : ' ';
    fields.set(nameOf(open), earlier ? earlier + joint + addition : addition);
  }
  if (records.length === 0 && text.trim()) throw job.damaged(`no record starts with ${first}`);
  return bibliographyOf(records, job);
}
