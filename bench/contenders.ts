// Every extractor as one call: a string in, its ten best phrases out. Runs in Node and in browsers.

export type Extract = (text: string) => unknown[];

/** By a name that the compiler leaves alone, since the peers are not installed for it. */
type Load = <Module>(name: string) => Promise<Module>;

interface RustPeers extends Record<'rake' | 'yake' | 'yake_rust', Extract> {
  initSync(options: { module: BufferSource }): void;
}

interface Retext {
  use(plugin: unknown): Retext;
  parse(text: string): unknown;
  runSync(tree: unknown, file: { data: { keyphrases?: unknown[] } }): void;
}

export async function retextKeywords(load: Load): Promise<Extract> {
  const [{ retext }, { VFile }, tagger, keywords] = await Promise.all([
    load<{ retext: () => Retext }>('retext'),
    load<{ VFile: new () => Parameters<Retext['runSync']>[1] }>('vfile'),
    load<{ default: unknown }>('retext-pos'),
    load<{ default: unknown }>('retext-keywords'),
  ]);
  const processor = retext()
    .use(tagger.default)
    .use([[keywords.default, { maximum: 10 }]]);
  return (text) => {
    const file = new VFile();
    processor.runSync(processor.parse(text), file);
    return file.data.keyphrases ?? [];
  };
}

export async function keylight(load: Load): Promise<Extract> {
  const extractor = await (
    await load<typeof import('keylight')>('../dist/index.js')
  ).createExtractor();
  return (text) => extractor.extract(text);
}

export async function contenders(
  load: Load,
  peersWasm: BufferSource,
): Promise<Record<string, Extract>> {
  const rust = await load<RustPeers>('./peers/build/peers.js');
  rust.initSync({ module: peersWasm });
  type Rake = (text: string) => Record<string, number>;
  const { default: exported } = await load<{ default: Rake | { default: Rake } }>('rake-modified');
  const rake = 'default' in exported ? exported.default : exported;
  return {
    Keylight: await keylight(load),
    'RAKE (keyword_extraction)': rust.rake,
    'rake-modified': (text) => Object.keys(rake(text)).slice(0, 10),
    'retext-keywords': await retextKeywords(load),
    'YAKE (keyword_extraction)': rust.yake,
    'yake-rust': rust.yake_rust,
  };
}
