// Themes as a table with bars, as JSON and as CSV.
import { stringify } from 'csv-stringify/sync';
import { contextOf, type CountedTheme, type Group, type Themes } from 'keylight/collection';
import { printable } from '../terminal.js';
import { countOf, formatNumber } from '../wording.js';
import type { PlacedText } from './sources.js';

export interface Report extends Themes {
  sources: PlacedText[];
  /** The column that the groups come from. */
  by?: string;
  /** How many mentions to show for each theme. */
  mentions?: number;
}

/** In characters. */
const BAR = 24;
const EIGHTHS = ['', ...'▏▎▍▌▋▊▉'];

const percent = (count: number, total: number) => ((100 * count) / (total || 1)).toFixed(1);

function bar(share: number): string {
  const eighths = Math.max(1, Math.round(share * BAR * 8));
  return '█'.repeat(eighths / 8) + EIGHTHS[eighths % 8];
}

function mentionsOf({ mentions }: CountedTheme, { sources }: Report, most = Infinity) {
  return mentions.slice(0, most).map(({ document, id, start, end }) => {
    const { file, line, input } = sources[document] as PlacedText;
    return { file, line, id, start, end, context: contextOf(input, { start, end }) };
  });
}

/** `rest` gives a further column, for a group. */
function chart(themes: CountedTheme[], total: number, report: Report, rest?: string[]): string[] {
  if (themes.length === 0) return [rest ? '  nothing sets it apart' : '  no themes'];
  const names = themes.map(({ text }) => printable(text));
  const width = names.reduce((widest, { length }) => Math.max(widest, length), 'theme'.length);
  const most = themes.reduce((most, { count }) => Math.max(most, count), 0);
  const line = (name = '', figures: string[], end = '') =>
    `  ${name.padEnd(width)}${figures.map((figure) => figure.padStart(9)).join('')}  ${end}`.trimEnd();
  const rows = themes.flatMap((theme, at) => [
    line(
      names[at],
      [
        formatNumber(theme.count),
        `${percent(theme.count, total)}%`,
        ...(rest?.slice(at, at + 1) ?? []),
      ],
      bar(theme.count / most),
    ),
    ...mentionsOf(theme, report, report.mentions ?? 0).map(({ file, line, id, context }) => {
      const [before, mention, after] = context;
      return printable(
        `      ${id ?? (line ? `line ${line}` : file)}: ${before}[${mention}]${after}`,
      );
    }),
  ]);
  return [line('theme', ['count', 'share', ...(rest ? ['others'] : [])]), ...rows];
}

function table(report: Report): string {
  const groupChart = ({ name, documents: size, themes }: Group) => {
    const rest = themes.map(({ rest }) => `${percent(rest, report.documents - size)}%`);
    const heading = printable(`${report.by} = ${name}: ${countOf(size, 'document')}`);
    return ['', heading, ...chart(themes, size, report, rest)];
  };
  const overall = [
    countOf(report.documents, 'document'),
    ...chart(report.themes, report.documents, report),
  ];
  return [...overall, ...report.groups.flatMap(groupChart), ''].join('\n');
}

function json(report: Report): string {
  const placed = (theme: CountedTheme) => ({
    ...theme,
    mentions: mentionsOf(theme, report, report.mentions).map((mention) => ({
      ...mention,
      context: mention.context.join(''),
    })),
  });
  const groups = report.groups.map((group) => ({ ...group, themes: group.themes.map(placed) }));
  const result = { documents: report.documents, themes: report.themes.map(placed), groups };
  return `${printable(JSON.stringify(result))}\n`;
}

function csv(report: Report): string {
  const isGrouped = report.by !== undefined;
  const rowsOf = (theme: CountedTheme, total: number, group: string, comparison: string[]) => {
    const cells = [theme.text, theme.count, percent(theme.count, total), theme.variants.join('; ')];
    const row = isGrouped ? [group, ...cells, ...comparison] : cells;
    if (!report.mentions) return [row];
    return mentionsOf(theme, report, report.mentions).map(({ file, line, id, context }) => [
      ...row,
      ...[file, line, id, context.join('')],
    ]);
  };
  const header = [
    ...(isGrouped ? ['group'] : []),
    ...['theme', 'count', 'percent', 'variants'],
    ...(isGrouped ? ['others_count', 'others_percent', 'keyness'] : []),
    ...(report.mentions ? ['file', 'line', 'id', 'context'] : []),
  ];
  const rows = [
    ...report.themes.flatMap((theme) => rowsOf(theme, report.documents, '', ['', '', ''])),
    ...report.groups.flatMap(({ name, documents: size, themes }) =>
      themes.flatMap((theme) => {
        const others = percent(theme.rest, report.documents - size);
        return rowsOf(theme, size, name, [String(theme.rest), others, theme.keyness.toFixed(1)]);
      }),
    ),
  ];
  // A spreadsheet would run a cell that starts like a formula.
  return stringify([header, ...rows], { escape_formulas: true, cast: { string: printable } });
}

export const REPORTS = { table, json, csv };
