// Times the ways of calling Keylight that have no peer, and measures its memory.
// Usage: npx tsx bench/paths.ts CORPORA [FILE...]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Options } from 'keylight';
import { readCorpus } from './corpora.js';
import { median } from './race.js';

const [folder = '', ...files] = process.argv.slice(2);
const load = <Module>(name: string) => import(`../dist/${name}.js`) as Promise<Module>;

// The package keeps its instance to itself, so its memory is caught on the way.
let memory: WebAssembly.Memory | undefined;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module: WebAssembly.Module, imports?: WebAssembly.Imports) {
    super(module, imports);
    if (this.exports.engine_extract) memory ??= this.exports.memory as WebAssembly.Memory;
  }
};
const megabytes = () => `${((memory?.buffer.byteLength ?? NaN) / 1e6).toFixed(1)} MB`;

const extractor = await (await load<typeof import('keylight')>('index')).createExtractor();
const worker = await load<typeof import('keylight/worker')>('worker');
const { readDocument } = await load<typeof import('keylight/read')>('read');
const texts = (name: string) => readCorpus(folder, name).map(({ text }) => text);

/** Prints the median time for one of `inputs`. */
async function time<Input>(
  name: string,
  inputs: Input[],
  run: (input: Input) => unknown,
  rounds = 5,
) {
  const passes = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    for (const input of inputs) await run(input);
    passes.push((performance.now() - start) / inputs.length);
  }
  console.log(`| ${name} | ${Number(median(passes).toPrecision(2))} |`);
}

const abstracts = texts('acm.test');
for (const round of [1, 49]) {
  for (let nth = 0; nth < round; nth++) abstracts.forEach((text) => extractor.extract(text));
  console.log(`Memory after ${round === 1 ? '2,000' : '100,000'} calls: ${megabytes()}`);
}
const articles = texts('wikipedia.train').join('\n\n');
for (const size of [1, 10]) {
  await time(`${size} MB of articles`, [articles.slice(0, size * 1e6)], (text) =>
    extractor.extract(text),
  );
  console.log(`Memory after ${size} MB: ${megabytes()}`);
}

const news = texts('duc2001.test');
const labels = [
  ...new Set(readCorpus(folder, 'fields.train').flatMap(({ keyphrases }) => keyphrases)),
];
const variants: Record<string, Options> = {
  'default options': {},
  "style: 'tags'": { style: 'tags' },
  explain: { explain: true },
  'a vocabulary of 100 terms': { vocabulary: labels.slice(0, 100) },
  'a vocabulary of 10,000 terms': { vocabulary: labels.slice(0, 10_000) },
};
for (const [name, options] of Object.entries(variants)) {
  await time(`5 KB of news, ${name}`, news, (text) => extractor.extract(text, options));
}
await time('5 KB of news, in a worker', news, (text) => worker.extract(text));
for (const name of ['taln-fr', 'abstracts-de', 'abstracts-es', 'site-pt', 'news-ru']) {
  const joined = texts(`${name}.test`).join('\n\n');
  const parts = Array.from({ length: 40 }, (_, nth) => joined.slice(nth * 5000, (nth + 1) * 5000));
  await time(`5,000 characters of ${name}`, parts, (text) => extractor.extract(text));
}
for (const file of files) {
  await time(`Reading ${basename(file)}`, [readFileSync(file)], (bytes) =>
    readDocument(bytes, { name: file }),
  );
}

const many = mkdtempSync(join(tmpdir(), 'keylight-'));
for (let nth = 0; nth < 10_000; nth++)
  writeFileSync(join(many, `${nth}.txt`), articles.slice(nth * 4000, (nth + 1) * 4000));
const command = (path: string) =>
  execFileSync(process.execPath, ['dist/cli.js', '--language', 'en', path], { stdio: 'ignore' });
await time('The command, one file of 4 KB', [join(many, '0.txt')], command);
await time('The command, 10,000 such files', [many], command, 1);
rmSync(many, { recursive: true });
