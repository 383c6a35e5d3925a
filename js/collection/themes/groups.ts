// What sets each group of documents apart from the rest.
import type { CountedTheme, Group, ThemeMention } from './types.js';

/** G² at p = 0.05, with one degree of freedom. */
const SIGNIFICANT = 3.84;
/** A word that is the subject of fewer of the documents that mention it tells of style, not of topic. */
const LEAST_SUBSTANCE = 0.04;

/** Dunning's (1993) log-likelihood ratio: `count` of `size` documents against `rest` of `others`. */
function keynessOf(count: number, size: number, rest: number, others: number): number {
  const share = (count + rest) / (size + others);
  const term = (observed: number, expected: number) =>
    observed && observed * Math.log(observed / expected);
  const row = (hits: number, all: number) =>
    term(hits, all * share) + term(all - hits, all * (1 - share));
  return 2 * (row(count, size) + row(rest, others));
}

/** "North" and "north" are one group, and so are "5" and "5.0". */
const keyOf = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/^(-?\d+)[.,]0$/, '$1');

/**
 * `names` has each document's group: an empty string for one that only counts among the rest, and
 * `undefined` for one that does not count at all.
 */
export function compareGroups(
  themes: CountedTheme[],
  names: (string | undefined)[],
  top = 20,
): Group[] {
  const groups = new Map<string, Group>();
  const groupOf = names.map((name) => {
    const key = keyOf(name ?? '');
    if (!key) return undefined;
    const group = groups.get(key) ?? { name: (name as string).trim(), documents: 0, themes: [] };
    groups.set(key, group);
    group.documents++;
    return group;
  });
  const total = names.filter((name) => name !== undefined).length;
  for (const theme of themes.filter(({ score, count }) => score >= LEAST_SUBSTANCE * count)) {
    const shares = new Map<Group | undefined, ThemeMention[]>();
    for (const mention of theme.mentions) {
      const group = groupOf[mention.document];
      if (shares.has(group)) shares.get(group)?.push(mention);
      else shares.set(group, [mention]);
    }
    for (const [group, mentions] of shares) {
      if (!group || mentions.length < 2) continue;
      const [count, rest] = [mentions.length, theme.count - mentions.length];
      const [size, others] = [group.documents, total - group.documents];
      const keyness = count * others > rest * size ? keynessOf(count, size, rest, others) : 0;
      if (keyness >= SIGNIFICANT) group.themes.push({ ...theme, count, rest, keyness, mentions });
    }
  }
  for (const group of groups.values()) {
    group.themes = group.themes.sort((a, b) => b.keyness - a.keyness).slice(0, top);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...groups.values()].sort((a, b) => compare(a.name, b.name));
}
