// Callers may be untyped, so arguments are checked here, where a message can name the one at fault.
import { KeylightError } from './error.js';
import { LANGUAGES } from './languages.js';
import { checkTextLength } from './limits.js';
import type { Document, ExtractorOptions, Input, ModelOptions, Options } from './types.js';

export type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];

export const isString = (value: unknown) => typeof value === 'string';
const isCount = (value: unknown): value is number => Number.isSafeInteger(value);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isListOf = (value: unknown, accepts: (item: unknown) => boolean) =>
  Array.isArray(value) && Array.from(value as unknown[]).every(accepts);
const isBytes = (value: unknown) => value instanceof Uint8Array || value instanceof ArrayBuffer;

const isTerm = (value: unknown) =>
  isString(value) ||
  (isRecord(value) &&
    isString(value.label) &&
    Object.entries(value).every(
      ([key, list]) =>
        key === 'label' ||
        (['synonyms', 'related'].includes(key) && isListOf(list ?? [], isString)),
    ));

export const oneOf = (...choices: string[]): Rule => [
  `one of ${choices.map((choice) => `'${choice}'`).join(', ')}`,
  (value) => choices.includes(value as string),
];
const positive: Rule = [
  'a whole number from 1 up',
  (value) => value === Infinity || (isCount(value) && value >= 1),
];
export const flag: Rule = ['true or false', (value) => typeof value === 'boolean'];
export const anyString: Rule = ['a string', isString];
const strings: Rule = ['an array of strings', (value) => isListOf(value, isString)];

/** In the order of the crate's `PhraseType`. */
export const PHRASE_TYPES = ['term', 'person', 'name'] as const;
const [types, isType] = oneOf(...PHRASE_TYPES);

export const OPTION_RULES: Record<keyof Options, Rule> = {
  top: positive,
  style: oneOf('phrases', 'tags'),
  language: oneOf('auto', ...Object.keys(LANGUAGES)),
  minScore: [
    'a number from 0 to 1',
    (value) => typeof value === 'number' && value >= 0 && value <= 1,
  ],
  maxWords: positive,
  types: [`a list of types, each ${types}`, (value) => isListOf(value, isType)],
  ignore: strings,
  stopWords: strings,
  boost: strings,
  vocabulary: [
    'an array of strings or of { label, synonyms, related }',
    (value) => isListOf(value, isTerm),
  ],
  explain: flag,
  authorKeywords: flag,
};

export const MODEL_NAMES = ['default', 'c45', 'bayes', 'kea', 'sztergak'] as const;

const [names, isName] = oneOf(...MODEL_NAMES);

export const MODEL_RULES: Record<keyof ModelOptions, Rule> = {
  model: [`${names} or the bytes of a model file`, (value) => isName(value) || isBytes(value)],
};

const [codes, isCode] = oneOf(...Object.keys(LANGUAGES));

const EXTRACTOR_RULES: Record<keyof ExtractorOptions, Rule> = {
  ...MODEL_RULES,
  languages: [`an array of codes, each ${codes}`, (value) => isListOf(value, isCode)],
};

function describe(value: unknown): string {
  if (isString(value)) return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return 'an array of something else';
  if (typeof value === 'function') return 'a function';
  return isRecord(value) ? 'an object' : String(value);
}

export function checkRules(options: unknown, rules: Record<string, Rule>): void {
  if (!isRecord(options)) {
    throw new KeylightError(
      'invalid-option',
      `The options must be an object, not ${describe(options)}.`,
    );
  }
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule) {
      const known = Object.keys(rules).join(', ');
      throw new KeylightError('invalid-option', `Unknown option '${name}'. Use: ${known}.`);
    }
    if (value !== undefined && !rule[1](value)) {
      throw new KeylightError(
        'invalid-option',
        `The option '${name}' must be ${rule[0]}, not ${describe(value)}.`,
      );
    }
  }
}

export function checkOptions(options: Options): void {
  checkRules(options, OPTION_RULES);
}

export function checkExtractorOptions(options: ExtractorOptions): void {
  checkRules(options, EXTRACTOR_RULES);
}

/** The parts of `input` that the ranking reads. */
export function checkedDocument(
  input: Input,
): Pick<Document, 'text' | 'headings' | 'skip' | 'markup'> {
  const document: unknown = isString(input) ? { text: input } : input;
  if (!isRecord(document) || !isString(document.text)) {
    throw new KeylightError(
      'invalid-input',
      `The input must be a string or a document from readDocument, not ${describe(input)}.`,
    );
  }
  const { text, headings, skip, markup } = document;
  checkTextLength(text.length);
  const isSpan = (span: unknown): span is Record<string, unknown> =>
    isRecord(span) &&
    isCount(span.start) &&
    isCount(span.end) &&
    span.start >= 0 &&
    span.start <= span.end &&
    span.end <= text.length;
  const isHeading = (span: unknown) =>
    isSpan(span) && isCount(span.level) && span.level >= 0 && span.level <= 6;
  const isMarkup = (span: unknown) => isSpan(span) && isString(span.text ?? '');
  if (!isListOf(skip ?? [], isSpan)) throw invalidSpans('skip', '{ start, end }');
  if (!isListOf(headings ?? [], isHeading)) throw invalidSpans('headings', '{ start, end, level }');
  if (!isListOf(markup ?? [], isMarkup)) throw invalidSpans('markup', '{ start, end, text? }');
  return { text, headings, skip, markup } as Document;
}

function invalidSpans(field: string, shape: string): KeylightError {
  return new KeylightError(
    'invalid-input',
    `The document's '${field}' must be an array of ${shape} that lie within its text.`,
  );
}
