// Races Keylight against its peers in Node and in Chromium. Run it with `./build.sh bench CORPORA`.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { bundle } from '../scripts/bundle.js';
import { launchChromium } from './chromium.js';
import { contenders } from './contenders.js';
import { readCorpus } from './corpora.js';
import { median, race, type Sets, type Times } from './race.js';

const folder = process.argv[2] ?? '';
const texts = (name: string) => readCorpus(folder, name).map(({ text }) => text);
const articles = texts('wikipedia.train').join('\n\n');
const sets: Sets = {
  'abstract, 1 KB': texts('acm.test').slice(0, 300),
  'news, 5 KB': texts('duc2001.test'),
  'paper, 39 KB': [...texts('krapivin.test').slice(0, 10), ...texts('pmc.test').slice(0, 10)],
  'book, 1 MB': [0, 1].map((nth) => articles.slice(nth * 1e6, (nth + 1) * 1e6)),
};
const peersWasm = readFileSync('bench/peers/build/peers_bg.wasm');

const cell = (time = NaN) =>
  Number.isFinite(time) ? String(Number(time.toPrecision(3))) : 'fails';

function print(place: string, times: Times): void {
  const names = Object.keys(sets);
  const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
  const { Keylight, ...peers } = times;
  const lead = (set: string) =>
    Math.min(...Object.values(peers).map((peer) => peer[set] ?? NaN)) / (Keylight?.[set] ?? NaN);
  console.log();
  row(`${place}, ms a document`, ...names);
  row('---', ...names.map(() => '---:'));
  for (const [name, own] of Object.entries(times)) {
    row(name, ...names.map((set) => cell(own[set])));
  }
  row('Keylight against the fastest peer', ...names.map((set) => `${lead(set).toFixed(1)} times`));
}

/** JSON has no Infinity. */
const parseTimes = (json: string) =>
  JSON.parse(json, (_, value: unknown) => value ?? Infinity) as Times;

async function inChromium(): Promise<Times> {
  const modules = [
    '../dist/index.js',
    './peers/build/peers.js',
    'rake-modified',
    'retext',
    'vfile',
    'retext-pos',
    'retext-keywords',
  ];
  const contents = `import { contenders } from './contenders.js'; import { race } from './race.js';
    const modules = { ${modules.map((name) => `'${name}': () => import('${name}')`).join()} };
    globalThis.run = async (wasm, sets) => race(await contenders((name) => modules[name](), Uint8Array.fromBase64(wasm)), sets);`;
  const built = await bundle({ stdin: { contents, resolveDir: 'bench' }, write: false });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: built.outputFiles?.[0]?.text });
    return parseTimes(
      (await page.evaluate(
        `run('${peersWasm.toString('base64')}', ${JSON.stringify(sets)}).then(JSON.stringify)`,
      )) as string,
    );
  } finally {
    await browser.close();
  }
}

/** Milliseconds from the first import to the first result, in a new Node process. */
async function coldStart(contender: string): Promise<number> {
  const contents = `import { ${contender} } from './contenders.js';
    const start = performance.now();
    (await ${contender}((name) => import(name)))(${JSON.stringify(sets['abstract, 1 KB']?.[0])});
    console.log(performance.now() - start);`;
  const built = await bundle({ stdin: { contents, resolveDir: 'bench' }, write: false });
  const run = () =>
    Number(
      execFileSync(process.execPath, ['--input-type=module'], {
        cwd: 'bench',
        input: built.outputFiles?.[0]?.text,
      }),
    );
  return median(Array.from({ length: 15 }, run));
}

print('Node', race(await contenders((name) => import(name), peersWasm), sets));
print('Chromium', await inChromium());
const [own, peer] = [await coldStart('keylight'), await coldStart('retextKeywords')];
console.log(
  `\nImport to first result: ${own.toFixed(0)} ms; retext-keywords ${peer.toFixed(0)} ms (${(own / peer).toFixed(2)} of it).`,
);
