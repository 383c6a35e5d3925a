// What a record's parts are called, and how a list of keyphrases in one string divides.
import type { CorpusOptions } from '../types.js';

/** For each part, the names that it may have, in order of preference. */
export type Fields = Record<'text' | 'title' | 'keyphrases', string[]>;

export function fieldsOf({ textField, keyphrasesField }: CorpusOptions): Fields {
  return {
    text: textField ? [textField] : ['text', 'body', 'content', 'document', 'abstract'],
    title: ['title'],
    keyphrases: keyphrasesField ? [keyphrasesField] : ['keyphrases', 'keywords', 'tags', 'labels'],
  };
}

/** "Key Words" and "key_words" are one name. */
const plain = (name: string) => name.toLowerCase().replace(/[\s"_-]/g, '');

/** Where among `present` the first of the `wanted` names stands. */
export function placeOf(wanted: string[], present: string[]): number | undefined {
  const names = present.map(plain);
  return wanted.map((name) => names.indexOf(plain(name))).find((place) => place >= 0);
}

export const either = (names: string[]) =>
  new Intl.ListFormat('en', { type: 'disjunction' }).format(names.map((name) => `"${name}"`));

/** An array as JSON or Python prints it, which is how a data frame's lists end up in CSV. */
const PRINTED_ARRAY = /^\s*\[\s*(?:["'].*["']\s*)?\]\s*$/s;
const PRINTED_ITEM = /(["'])((?:\\.|(?!\1)[^\\])*)\1/gs;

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
      ? Array.from(list.matchAll(PRINTED_ITEM), ([, , item = '']) => unescaped(item))
      : list.split(hasCommas && !strong.test(list.trim()) ? ',' : strong);
    return items.flatMap((item) => item.trim() || []);
  };
}
