// What a list of keyphrases is called, and how one in a single string divides.
import type { CorpusOptions } from '../types.js';

/** In order of preference. */
export const keyphraseFields = ({ keyphrasesField }: CorpusOptions) =>
  keyphrasesField ? [keyphrasesField] : ['keyphrases', 'keywords', 'tags', 'labels'];

/** An array as JSON or Python prints it, which is how a data frame's lists end up in CSV. */
const PRINTED_ARRAY = /^\s*\[\s*(?:["'\d].*)?\]\s*$/s;
const PRINTED_ITEM = /(["'])((?:\\.|(?!\1)[^\\])*)\1|[\d.]+/gs;

const unescaped = (item: string) =>
  item.replace(/\\(?:u([\da-f]{4})|(.))/gis, (_, code?: string, character?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (character ?? ''),
  );

/** Commas divide a file's lists only if nothing else does, since a keyphrase may hold one. */
export function splitterFor(lists: string[]): (list: string) => string[] {
  const plainLists = lists.map((list) => list.trim()).filter((list) => !PRINTED_ARRAY.test(list));
  const strong = /[;|\t\r\n]/;
  const count = (separator: RegExp) => plainLists.filter((list) => separator.test(list)).length;
  const hasCommas = count(/,/) > 2 * count(strong);
  return (list) => {
    const items = PRINTED_ARRAY.test(list)
      ? Array.from(list.matchAll(PRINTED_ITEM), ([number, , item = number]) => unescaped(item))
      : list.split(hasCommas && !strong.test(list.trim()) ? ',' : strong);
    return items.flatMap((item) => item.trim() || []);
  };
}
