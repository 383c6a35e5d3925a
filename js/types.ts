import type { LANGUAGES } from './languages.js';

/** A stretch of text: `text.slice(start, end)`. Offsets count UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

/** A heading's text. Level 0 is the document's title; 1 to 6 are section headings. */
export interface Heading extends Span {
  level: number;
}

/** Markup that a phrase, or even a word, runs across: an emphasis mark, a tag or an entity. */
export interface MarkupSpan extends Span {
  /** What a reader sees in its place, such as "é" for `&eacute;`. Default: nothing. */
  text?: string;
}

/** Text with its structure, as `readDocument` returns it. Every list is in document order. */
export interface Document {
  text: string;
  /** For display. The ranking reads the title from the heading of level 0. */
  title?: string;
  headings?: Heading[];
  paragraphs?: Span[];
  /** Page n is `pages[n - 1]`. */
  pages?: Span[];
  /** Noise that stays in `text` but yields no phrase, and ends any: code, running headers. */
  skip?: Span[];
  /** Stays in `text` too, but phrases run across it. A mention may have some inside it. */
  markup?: MarkupSpan[];
}

export type Input = string | Document;

export type Style = 'phrases' | 'tags';

/** `'name'` is any proper name that is not a person's. */
export type PhraseType = 'term' | 'person' | 'name';

export type Language = keyof typeof LANGUAGES;

/** One concept of a controlled vocabulary. */
export interface Term {
  /** The preferred label, which is what results show. */
  label: string;
  synonyms?: string[];
  /** Labels of related terms. A term gains when they occur in the document too. */
  related?: string[];
}

export interface Options {
  /** The most phrases to return. Default 10. */
  top?: number;
  /** `'phrases'` (default) describes the text as a reader would; `'tags'` files it as an author would. */
  style?: Style;
  /** Default `'auto'`. */
  language?: Language | 'auto';
  /** Drops phrases that score less, from 0 to 1. */
  minScore?: number;
  /** Drops phrases of more words. A hyphenated compound is one word. */
  maxWords?: number;
  /** The types of phrase to return. Default: all. */
  types?: PhraseType[];
  /** Phrases never to return. They may still be part of longer ones. */
  ignore?: string[];
  /** Words that no phrase may contain, on top of the built-in list. */
  stopWords?: string[];
  /** Terms to favour wherever the text has them. */
  boost?: string[];
  /** Return only these terms. A string is a term without synonyms. */
  vocabulary?: (string | Term)[];
  /** Adds an `explanation` to each phrase. */
  explain?: boolean;
  /** Default true: the text's own "Keywords:" line counts as evidence. False masks the line. */
  authorKeywords?: boolean;
}

/** What a feature looks at, for showing many features as a few reasons. */
export type FeatureGroup =
  | 'frequency'
  | 'position'
  | 'title'
  | 'shape'
  | 'grammar'
  | 'names'
  | 'rarity'
  | 'familiarity'
  | 'overlap'
  | 'document'
  | 'controls';

export interface FeatureContribution {
  name: string;
  group: FeatureGroup;
  /** The feature as the model sees it: from 0 to 63, or for a paper's model as published. */
  value: number;
  /** What it added to the phrase's log-odds; negative if it counted against the phrase. */
  contribution: number;
}

/** One question, answered: the phrase's `value` is above the `threshold`, or it is not. */
export interface Step {
  name: string;
  value: number;
  threshold: number;
}

/** `score` is the logistic function of `baseline` plus all contributions. */
export interface Explanation {
  /** The mean log-odds of the document's leading candidates; for a paper's model, its prior. */
  baseline: number;
  /** Largest effect first. */
  features: FeatureContribution[];
  /** For a single tree, the questions from root to leaf; for rules, those of the one that holds. */
  path?: Step[];
}

export interface Keyphrase {
  /** The commonest spelling in the document. */
  text: string;
  /** From 0 to 1: the estimated chance that a person would pick this phrase. */
  score: number;
  type: PhraseType;
  /** Every mention, in order. */
  mentions: Span[];
  /** Present with `explain: true`. */
  explanation?: Explanation;
}

/** All but `'default'` are the published methods, and load on first use. */
export type ModelName = 'default' | 'c45' | 'bayes' | 'kea' | 'sztergak';

export interface ModelOptions {
  /** A shipped model's name, or the bytes of a model file. */
  model?: ModelName | Uint8Array | ArrayBuffer;
}

export interface ExtractorOptions extends ModelOptions {
  /** The languages whose packs to load now. A synchronous extractor cannot load one later. */
  languages?: Language[];
}

export interface Extractor {
  /** The keyphrases of `input`, best first. */
  extract(input: Input, options?: Options): Keyphrase[];
  /** The language that `language: 'auto'` takes `input` to be in. */
  detectLanguage(input: Input): Language;
}
