// What the screen shows of the themes, to take away.
import { contextOf, type CountedTheme } from 'keylight/collection';
import { csvFormat, jsonFormat, textFormat, type Format } from '../export/format.js';
import { state } from '../state.js';
import { REACH } from './rows.js';
import { chartedThemes, counted, groupColumn, shownGroups } from './shown.js';
import type { CountedText } from './types.js';

const percent = (count: number, total: number) => Number(((100 * count) / (total || 1)).toFixed(1));

function mentionsOf({ mentions }: CountedTheme) {
  const column = groupColumn();
  return mentions.map((mention) => {
    const text = state.texts?.all[mention.document] as CountedText;
    const context = contextOf(text.input, mention, REACH).join('');
    return { id: text.label, group: column && text.valueIn(column), context };
  });
}

const summaryOf = (theme: CountedTheme) => {
  const { text, count, variants } = theme;
  return { text, count, variants, mentions: mentionsOf(theme) };
};

/** `prefix` tells these from the documents' own formats, where both are offered. */
const named = (formats: Format[], subject: string, prefix: string) =>
  formats.map((format) => ({
    ...format,
    label: prefix + format.label,
    ending: format.ending.replace('keyphrases', subject),
  }));

export function mentionFormats(theme: CountedTheme, prefix = ''): Format[] {
  const column = groupColumn();
  const formats = [
    textFormat('List', 'Each mention in context', () =>
      mentionsOf(theme).map(({ id, context }) => `${id}: ${context}`),
    ),
    csvFormat(() => [
      ['theme', 'id', ...(column ? [column] : []), 'context'],
      ...mentionsOf(theme).map(({ id, group, context }) =>
        [theme.text, id, group ?? [], context].flat(),
      ),
    ]),
    jsonFormat('The theme and its mentions', () => summaryOf(theme)),
  ];
  return named(formats, 'mentions', prefix);
}

export function themeFormats(prefix = ''): Format[] {
  const [themes, groups, documents] = [chartedThemes(), shownGroups(), counted()?.documents ?? 0];
  const line = ({ text, count }: CountedTheme) => `${text}: ${count}`;
  const cells = ({ text, count, variants }: CountedTheme, total: number) => [
    ...[text, count, percent(count, total), variants.join('; ')],
  ];
  const header = ['theme', 'count', 'percent', 'variants'];
  const groupedRows = () => [
    ['group', ...header, 'others_count', 'others_percent', 'keyness'],
    ...themes.map((theme) => ['', ...cells(theme, documents), '', '', '']),
    ...groups.flatMap(({ name, documents: size, themes }) =>
      themes.map((theme) => [
        ...[name, ...cells(theme, size), theme.rest, percent(theme.rest, documents - size)],
        Number(theme.keyness.toFixed(1)),
      ]),
    ),
  ];
  const formats = [
    textFormat('List', 'Each theme with its count', () => [
      ...themes.map(line),
      ...groups.flatMap(({ name, themes }) => [
        '',
        `${groupColumn()}: ${name}`,
        ...themes.map(line),
      ]),
    ]),
    csvFormat(() =>
      groups.length > 0 ? groupedRows() : [header, ...themes.map((one) => cells(one, documents))],
    ),
    jsonFormat('Themes, groups and every mention', () => ({
      documents,
      themes: themes.map(summaryOf),
      groups: groups.map((group) => ({
        ...group,
        themes: group.themes.map((one) => ({
          ...summaryOf(one),
          rest: one.rest,
          keyness: one.keyness,
        })),
      })),
    })),
  ];
  return named(formats, 'themes', prefix);
}
