// Run by hand, it writes js/languages.ts from the crate's list. A test sees that the two agree.
import { readFileSync, writeFileSync } from 'node:fs';

const list = readFileSync('src/language/list.rs', 'utf8').split('\nlanguages! {')[1] ?? '';
const entries = (part = '') => [...part.matchAll(/(\w+) "(\w+)",/g)];
const packs = entries(list.split('packs {')[1]);

export const source = `// Written by scripts/languages.ts from src/language/list.rs. Do not edit it.

/** The English name of each language, by its code. */
export const LANGUAGES = {
${entries(list)
  .map(([, name, code]) => `  ${code}: '${name}',\n`)
  .join('')}} as const;

/** The languages whose data load on first use. */
export const PACKS = [${packs.map(([, , code]) => `'${code}'`).join(', ')}] as const;
`;

if (process.argv[1] === import.meta.filename) writeFileSync('js/languages.ts', source);
