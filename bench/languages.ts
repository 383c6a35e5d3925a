// Races Keylight against one peer in each language but English, in Node. `./build.sh bench` runs it.
import { readFileSync } from 'node:fs';
import { LANGUAGES, PACKS } from '../js/languages.js';
import type { Extract } from './contenders.js';
import { readCorpus } from './corpora.js';
import { race } from './race.js';

/** By a name that the compiler leaves alone, since the peers are not installed for it. */
const load = <Module>(name: string) => import(name) as Promise<Module>;

interface RustPeers {
  initSync(options: { module: BufferSource }): void;
  YakeIn: new (code: string) => { extract: Extract };
}

interface Jieba {
  Jieba: { withDict(words: Uint8Array): unknown };
  TfIdf: {
    withDict(idf: Uint8Array): {
      extractKeywords(jieba: unknown, text: string, top: number): unknown[];
    };
  };
}

/** jieba-rs's TF-IDF keywords, as native code. */
async function jiebaKeywords(): Promise<Extract> {
  const { Jieba, TfIdf } = await load<Jieba>('@node-rs/jieba');
  const { dict, idf } = await load<Record<'dict' | 'idf', Uint8Array>>('@node-rs/jieba/dict.js');
  const [jieba, tfIdf] = [Jieba.withDict(dict), TfIdf.withDict(idf)];
  return (text) => tfIdf.extractKeywords(jieba, text, 10);
}

const CORPORA: Record<string, string> = {
  fr: 'wikinews-fr',
  de: 'abstracts-de',
  es: 'abstracts-es',
  ru: 'news-ru',
};

const rust = await load<RustPeers>('./peers/build/peers.js');
rust.initSync({ module: readFileSync('bench/peers/build/peers_bg.wasm') });
const { createExtractor } = await load<typeof import('keylight')>('../dist/index.js');
const extractor = await createExtractor({ languages: [...PACKS] });

console.log(
  '\n| Million characters a second | Keylight | Peer | Ratio |\n| --- | ---: | ---: | ---: |',
);
for (const [code, name] of Object.entries(LANGUAGES).slice(1)) {
  const corpus = readCorpus(process.argv[2] ?? '', `${CORPORA[code] ?? `site-${code}`}.test`);
  const texts = corpus.slice(0, 60).map(({ text }) => text);
  const yake = new rust.YakeIn(code);
  const contenders: Record<string, Extract> = {
    own: (text) => extractor.extract(text),
    peer: code === 'zh' ? await jiebaKeywords() : (text) => yake.extract(text),
  };
  const times = race(contenders, { texts });
  const length = texts.join('').length / texts.length;
  const [own = NaN, peer = NaN] = [times.own, times.peer].map(
    (time) => length / (time?.texts ?? NaN) / 1000,
  );
  console.log(`| ${name} | ${own.toFixed(1)} | ${peer.toFixed(1)} | ${(own / peer).toFixed(1)} |`);
}
