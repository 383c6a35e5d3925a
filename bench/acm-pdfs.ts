// F1 at 5 on papers as PDF files, beside YAKE on the output of pdftotext.
// Usage: npx tsx bench/acm-pdfs.ts FOLDER/author-keywords.tsv
// After a header, each row has a PDF in that folder, a tab, and its keywords with commas between.
// Needs pdftotext, and python3 with the yake package.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Keyphrase } from 'keylight';
import { score } from './score.js';

const K = 5;
/** Answers asked for, so that K are left once those with the same stems are dropped. */
const ASKED = 20;

const outputOf = (program: string, args: string[], input?: string) =>
  execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: Infinity });

function keylight(path: string, ...flags: string[]): string[] {
  const args = ['dist/cli.js', '--json', '--no-author-keywords', `--top=${ASKED}`, ...flags, path];
  const { keyphrases } = JSON.parse(outputOf(process.execPath, args)) as {
    keyphrases: Keyphrase[];
  };
  return keyphrases.map(({ text }) => text);
}

const YAKE = `import sys, yake
for phrase, _ in yake.KeywordExtractor(top=${ASKED}).extract_keywords(sys.stdin.read()): print(phrase)`;
const KEYWORD_BLOCK = /^KEYWORDS\n+(?:(?!ACM Reference).+\n)+/m;

function yake(path: string, masksKeywords: boolean): string[] {
  const text = outputOf('pdftotext', [path, '-']);
  return outputOf(
    'python3',
    ['-c', YAKE],
    masksKeywords ? text.replace(KEYWORD_BLOCK, '') : text,
  ).split('\n');
}

const SYSTEMS: Record<string, (path: string) => string[]> = {
  Keylight: (path) => keylight(path),
  'Keylight, --style tags': (path) => keylight(path, '--style=tags'),
  YAKE: (path) => yake(path, true),
  'YAKE, keyword block left in': (path) => yake(path, false),
};

const table = process.argv[2];
if (!table) throw new Error('Give the path of the table of keywords.');
const papers = readFileSync(table, 'utf8')
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((row) => row.split('\t'));

const answered = Object.values(SYSTEMS).map((answer) =>
  papers.map(([file = '', keywords = '']) => ({
    answers: answer(join(dirname(table), basename(file))),
    labels: keywords.split(','),
  })),
);
for (const [place, { f1, hits }] of score(answered, K).entries()) {
  console.log(`${Object.keys(SYSTEMS)[place]}: F1 at ${K} is ${f1.toFixed(1)} (${hits} hits)`);
}
