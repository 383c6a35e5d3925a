import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Labelled {
  id: string;
  text: string;
  keyphrases: string[];
}

/** `name` is a corpus and its split, such as `acm.test`. */
export function readCorpus(folder: string, name: string): Labelled[] {
  const lines = gunzipSync(readFileSync(join(folder, `${name}.jsonl.gz`)))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as Labelled);
}
