import type { Options } from '../types.js';

/** What is not a number stays as it is, so that the error can quote it. */
const number = (value: string) => (Number.isNaN(Number(value)) ? value : Number(value));
const word = (value: string) => value.trim();
/** Templates fill it from the page's `lang`, which may name a region too, as `en-US` does. */
const language = (value: string) =>
  word(value)
    .toLowerCase()
    .replace(/[-_].*/, '');
const words = (value: string) => value.split(',').map(word).filter(Boolean);

/** HTML has a `style` attribute of its own, so that option goes by `kind`. */
export const OPTION_ATTRIBUTES: Record<string, [keyof Options, (value: string) => unknown]> = {
  top: ['top', number],
  kind: ['style', word],
  language: ['language', language],
  'min-score': ['minScore', number],
  'max-words': ['maxWords', number],
  types: ['types', words],
  ignore: ['ignore', words],
  'stop-words': ['stopWords', words],
  boost: ['boost', words],
  vocabulary: ['vocabulary', words],
};

/** `extract` checks the values. An empty attribute counts as absent, as templates often leave one. */
export function optionsOf(element: Element): Options {
  const options: Record<string, unknown> = {};
  for (const [attribute, [option, parse]] of Object.entries(OPTION_ATTRIBUTES)) {
    const value = element.getAttribute(attribute);
    if (value?.trim()) options[option] = parse(value);
  }
  return options;
}
