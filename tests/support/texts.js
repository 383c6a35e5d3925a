import { readFileSync } from 'node:fs';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** Model-written texts, one for each kind of fault that users report against other extractors. */
export const CASES = fixture('cases.jsonl').trim().split('\n').map(JSON.parse);

export const LANGUAGES = JSON.parse(fixture('languages.json'));

export const caseText = (id) => CASES.find((entry) => entry.id === id).text;

export const phrasesOf = (keyphrases) => keyphrases.map(({ text }) => text);

export const mentionsOf = (text, { mentions }) =>
  mentions.map(({ start, end }) => text.slice(start, end));
