// Answers `keylight-lab evaluate --package`: texts and options in, each text's phrases out.
import { json } from 'node:stream/consumers';
import type { Options } from 'keylight';

const built = '../dist/index.js';
const { extract } = (await import(built)) as typeof import('keylight');
const { texts, options } = (await json(process.stdin)) as { texts: string[]; options: Options };
const answers = [];
for (const text of texts) {
  const found = await extract(text, options).catch(() => []);
  answers.push({
    keyphrases: found.map(({ text }) => text),
    scores: found.map(({ score }) => score),
    types: found.map(({ type }) => type),
  });
}
console.log(JSON.stringify(answers));
