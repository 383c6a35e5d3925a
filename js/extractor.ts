import type { Engine } from '../build/core/keylight.js';
import { checkedDocument, checkOptions } from './arguments.js';
import type { WithEngine } from './engine.js';
import { builder } from './keyphrases.js';
import type { Document, Extractor, Keyphrase, Language, Options } from './types.js';

/** The largest count that 32-bit WebAssembly takes. */
const MOST = 2 ** 32 - 1;

export function structureOf({ headings, skip, markup }: Document) {
  if (!headings && !skip && !markup) return undefined;
  const title = headings?.find(({ level }) => level === 0);
  const pieces = markup?.map((span) => ({ span, text: span.text ?? '' }));
  return { title, headings: headings ?? [], skip: skip ?? [], markup: pieces ?? [] };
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

/** Each engine's latest vocabulary, as JSON. Comparing one is far quicker than indexing it. */
const keptVocabularies = new WeakMap<Engine, string>();

function keepVocabulary(engine: Engine, vocabulary: unknown): void {
  const json = JSON.stringify(vocabulary);
  if (keptVocabularies.get(engine) === json) return;
  engine.keepVocabulary({ vocabulary });
  keptVocabularies.set(engine, json);
}

export function extractorOn(withEngine: WithEngine<Engine>): Extractor {
  return {
    extract(input, options) {
      const document = checkedDocument(input);
      if (options !== undefined) checkOptions(options);
      const structure = structureOf(document);
      const { vocabulary, ...settings } = options ? settingsOf(options) : {};
      return withEngine((engine) => {
        if (vocabulary) keepVocabulary(engine, vocabulary);
        const given = options && settings;
        return engine.extract(
          document.text,
          structure,
          given,
          !!vocabulary,
          builder,
        ) as Keyphrase[];
      });
    },
    detectLanguage(input) {
      const document = checkedDocument(input);
      const structure = structureOf(document);
      return withEngine((engine) => engine.detectLanguage(document.text, structure) as Language);
    },
  };
}
