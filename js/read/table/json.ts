// JSON Lines, or one JSON array of records.
import { messageOf } from '../../error.js';
import type { Job } from '../job.js';
import { faultAt } from './fault.js';
import { gridOf, type FieldRecord } from './records.js';
import type { Grid } from './types.js';

/** A string, or a whole number with more digits than a double holds, such as a post's id. */
const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;

function parsed(json: string, line: number, job: Job): unknown {
  const exact = /\d{16}/.test(json)
    ? json.replace(STRING_OR_LONG_NUMBER, (token) => (token.endsWith('"') ? token : `"${token}"`))
    : json;
  try {
    return JSON.parse(exact);
  } catch (cause) {
    throw faultAt(job, line, `It is not JSON: ${messageOf(cause)}`, cause);
  }
}

const cellOf = (value: unknown) =>
  typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);

function recordOf(value: unknown, line: number, job: Job): FieldRecord {
  if (typeof value === 'string') return { line, fields: new Map([['text', value]]) };
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw faultAt(job, line, 'It is neither an object nor a string.');
  }
  const fields = Object.entries(value).map(([name, cell]) => [name, cellOf(cell)] as const);
  return { line, fields: new Map(fields) };
}

function* lineRecords(text: string, job: Job): Generator<FieldRecord> {
  let line = 0;
  for (const [json] of text.matchAll(/[^\n]*\n?/g)) {
    line++;
    if (json.trim()) yield recordOf(parsed(json.trimEnd(), line, job), line, job);
  }
}

export function readJson(text: string, job: Job): Grid {
  const records = /^\s*\[/.test(text)
    ? (parsed(text, 1, job) as unknown[]).map((value, at) => recordOf(value, at + 1, job))
    : [...lineRecords(text, job)];
  return gridOf(records, job);
}
