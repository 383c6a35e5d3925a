// The themes with the user's merges and dismissals. The chart, the desk and the export read them here.
import { compareGroups, type CountedTheme, type Group } from 'keylight/collection';
import { state, type State } from '../state.js';

export interface ShownTheme extends CountedTheme {
  /** The names of the themes that the user merged into it, its own first. */
  parts?: string[];
}

export const THEMES_AT_ONCE = 20;
const GROUP_THEMES = 8;

/** Works its value out again only when one of `keys` has changed. */
function remembered<Value>(keys: (keyof State)[], make: () => Value): () => Value {
  let last: { seen: unknown[]; value: Value } | undefined;
  return () => {
    const seen = keys.map((key) => state[key]);
    if (last?.seen.every((value, at) => value === seen[at])) return last.value;
    return (last = { seen, value: make() }).value;
  };
}

export const counted = () => (typeof state.counted === 'object' ? state.counted : undefined);

/** Another model or more documents may change which spelling names a theme. */
const isCalled = (name: string) => (theme: CountedTheme) =>
  [theme.text, ...theme.variants].some((text) => text.toLowerCase() === name.toLowerCase());

const named = (themes: ShownTheme[], name: string) =>
  themes.find(({ text }) => text === name) ?? themes.find(isCalled(name));

function union(themes: CountedTheme[]): ShownTheme {
  const byDocument = new Map(
    themes
      .flatMap(({ mentions }) => mentions)
      .reverse()
      .map((mention) => [mention.document, mention]),
  );
  const [text = '', ...variants] = themes.flatMap((theme) => [theme.text, ...theme.variants]);
  return {
    text,
    count: byDocument.size,
    score: themes.reduce((sum, { score }) => sum + score, 0),
    variants,
    mentions: [...byDocument.values()].sort((a, b) => a.document - b.document),
    parts: themes.map(({ text }) => text),
  };
}

/** Best first. */
export const allThemes = remembered(['counted', 'mergedThemes', 'dismissedThemes'], () => {
  let themes: ShownTheme[] = counted()?.themes ?? [];
  for (const names of state.mergedThemes) {
    const parts = [...new Set(names.flatMap((name) => named(themes, name) ?? []))];
    if (parts.length > 1) themes = [...themes.filter((one) => !parts.includes(one)), union(parts)];
  }
  const dismissed = new Set(state.dismissedThemes.map((name) => named(themes, name)));
  return themes.filter((theme) => !dismissed.has(theme)).sort((a, b) => b.score - a.score);
});

/** The best ones, from the commonest. */
export const chartedThemes = () =>
  allThemes()
    .slice(0, THEMES_AT_ONCE + (state.moreThemes ?? 0))
    .sort((a, b) => b.count - a.count);

/** The column that is compared by, if the open texts have it. */
export const groupColumn = () => state.texts?.groupColumns.find((name) => name === state.compareBy);

export const shownGroups = remembered(
  ['counted', 'mergedThemes', 'dismissedThemes', 'compareBy'],
  (): Group[] => {
    const [column, result] = [groupColumn(), counted()];
    if (!column || !result) return [];
    const skipped = new Set(result.skipped.map(({ document }) => document));
    const names = (state.texts?.all ?? []).map((text, at) =>
      text.input.text && !skipped.has(at) ? text.valueIn(column) : undefined,
    );
    return compareGroups(allThemes(), names, GROUP_THEMES);
  },
);

export const chosenGroup = () => shownGroups().find(({ name }) => name === state.themeGroup);

/** With only its group's mentions, if it was chosen there. */
export function chosenTheme(): ShownTheme | undefined {
  const { theme: name } = state;
  return name === undefined ? undefined : named(chosenGroup()?.themes ?? allThemes(), name);
}

/** What the counted texts are called. */
export const textNoun = () => (state.texts?.textColumn === undefined ? 'document' : 'row');

/** A small share keeps a decimal, so that it does not read as none. */
export function formatShare(count: number, total: number): string {
  const share = (100 * count) / (total || 1);
  return `${share.toFixed(share > 0 && share < 10 ? 1 : 0)}%`;
}
