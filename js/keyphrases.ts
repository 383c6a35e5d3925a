// Builds results from the flat form that `src/wasm/keyphrases.rs` describes.
import { PHRASE_TYPES } from './arguments.js';
import type { Explanation, Keyphrase } from './types.js';

/** `numbers` is a view of the wasm's memory, and holds only during this call. */
function build(texts: string, numbers: Float64Array, explanations: Explanation[]): Keyphrase[] {
  const keyphrases: Keyphrase[] = [];
  let [at, textStart] = [0, 0];
  const next = () => numbers[at++] ?? 0;
  while (at < numbers.length) {
    const keyphrase: Keyphrase = {
      text: texts.slice(textStart, (textStart += next())),
      score: next(),
      type: PHRASE_TYPES[next()] ?? 'term',
      mentions: [],
    };
    for (let left = next(); left > 0; left--) {
      keyphrase.mentions.push({ start: next() | 0, end: next() | 0 });
    }
    const explanation = explanations[keyphrases.length];
    if (explanation) keyphrase.explanation = explanation;
    keyphrases.push(keyphrase);
  }
  return keyphrases;
}

export const builder = { build };
