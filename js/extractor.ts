import { checkedDocument, checkExtractorOptions, checkOptions } from './arguments.js';
import { loadEngine, startEngine } from './engine.js';
import type {
  Document,
  Extractor,
  ExtractorOptions,
  Keyphrase,
  Language,
  Options,
} from './types.js';

/** The largest count that 32-bit WebAssembly takes. */
const MOST = 2 ** 32 - 1;

export function structureOf({ headings, skip }: Document) {
  if (!headings && !skip) return undefined;
  const title = headings?.find(({ level }) => level === 0);
  return { title, headings: headings ?? [], skip: skip ?? [] };
}

/** The options as the crate's `Options` has them. */
export function settingsOf(options: Options) {
  const { top, maxWords, language, vocabulary } = options;
  const settings = {
    ...options,
    top: top && Math.min(top, MOST),
    maxWords: maxWords && Math.min(maxWords, MOST),
    language: language === 'auto' ? undefined : language,
    vocabulary: vocabulary?.map((term) =>
      typeof term === 'string'
        ? { label: term }
        : { label: term.label, synonyms: term.synonyms ?? [], related: term.related ?? [] },
    ),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** Loads a model and gives synchronous calls on it. */
export async function createExtractor(options: ExtractorOptions = {}): Promise<Extractor> {
  checkExtractorOptions(options);
  const { model = 'default' } = options;
  // A copy, since the bytes are needed again after a trap.
  const file = model === 'default' ? undefined : new Uint8Array(model).slice();
  await startEngine();
  const withEngine = loadEngine(file);
  return {
    extract(input, options) {
      const document = checkedDocument(input);
      if (options !== undefined) checkOptions(options);
      const [structure, settings] = [structureOf(document), options && settingsOf(options)];
      return withEngine(
        (engine) => engine.extract(document.text, structure, settings) as Keyphrase[],
      );
    },
    detectLanguage(input) {
      const document = checkedDocument(input);
      const structure = structureOf(document);
      return withEngine((engine) => engine.detectLanguage(document.text, structure) as Language);
    },
  };
}
