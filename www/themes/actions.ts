import { change } from '../history/index.js';
import { announce } from '../notices.js';
import { state, update } from '../state.js';
import type { ShownTheme } from './shown.js';

export function chooseTheme(theme?: string, themeGroup?: string): void {
  update({ theme, themeGroup, moreCards: 0 });
}

export function toggleTheme(text: string): void {
  chooseTheme(state.theme === text && state.themeGroup === undefined ? undefined : text);
}

const partsOf = ({ text, parts = [text] }: ShownTheme) => parts;

const mergesWithout = (names: string[]) =>
  state.mergedThemes.filter((merge) => !merge.some((name) => names.includes(name)));

/** The merged theme keeps the first one's name. */
export function mergeThemes(theme: ShownTheme, other: ShownTheme): void {
  const names = [theme, other].flatMap(partsOf);
  const label = `“${other.text}” into “${theme.text}”`;
  change(`merging ${label}`, { mergedThemes: [...mergesWithout(names), names] });
  announce(`Merged ${label}`);
}

export function splitTheme(theme: ShownTheme): void {
  change(`splitting “${theme.text}”`, { mergedThemes: mergesWithout(partsOf(theme)) });
  announce(`Split ${theme.text}`);
}
