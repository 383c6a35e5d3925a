// Compares the articles that the HTML reader finds with reference ones, word by word.
// Takes a folder that has NAME.expected.html beside each NAME.html.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Parser } from 'htmlparser2';
import { decodeFile, readDocument } from 'keylight/read';
import { BLOCKS } from '../js/article/box.js';

const wordsOf = (text: string) => text.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{N}]+/gu) ?? [];

function textOf(html: string): string {
  let text = '';
  const part = (name: string) => (text += BLOCKS.has(name) || name === 'br' ? ' ' : '');
  new Parser({ ontext: (piece) => (text += piece), onopentag: part, onclosetag: part }).end(html);
  return text;
}

function countShared(words: string[], others: string[]): number {
  const left = new Map<string, number>();
  for (const word of others) left.set(word, (left.get(word) ?? 0) + 1);
  return words.filter((word) => (left.set(word, (left.get(word) ?? 0) - 1).get(word) ?? 0) >= 0)
    .length;
}

const [folder = '.'] = process.argv.slice(2);
const rows: Record<string, { kept: number; added: number }> = {};
for (const file of (await readdir(folder)).filter((name) => name.endsWith('.expected.html'))) {
  const name = file.replace('.expected', '');
  const { text, title = '' } = await readDocument(
    await decodeFile(await readFile(join(folder, name))),
    { name },
  );
  const found = wordsOf(text);
  // The references leave the title out.
  const expected = wordsOf(`${title} ${textOf(await readFile(join(folder, file), 'utf8'))}`);
  const shared = countShared(found, expected);
  rows[name] = { kept: shared / expected.length, added: 1 - shared / found.length };
}
const all = Object.values(rows);
const mean = (key: 'kept' | 'added') => all.reduce((sum, row) => sum + row[key], 0) / all.length;
for (const [name, { kept, added }] of Object.entries({
  ...rows,
  mean: { kept: mean('kept'), added: mean('added') },
})) {
  console.log(`${name}\t${(100 * kept).toFixed(1)}% kept\t${(100 * added).toFixed(1)}% added`);
}
