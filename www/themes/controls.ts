// The menus above the texts, and the line about the chosen theme.
import { byId, h, keyedButton } from '../dom.js';
import { change } from '../history/index.js';
import { openSheet } from '../reading/open.js';
import { state, update } from '../state.js';
import { countOf } from '../wording.js';
import { chooseTheme, mergeThemes, splitTheme } from './actions.js';
import {
  allThemes,
  chartedThemes,
  chosenGroup,
  chosenTheme,
  groupColumn,
  textNoun,
  type ShownTheme,
} from './shown.js';
import { allColumns, openTables } from './texts.js';

/** The most variants that are named. */
const VARIANTS = 6;

interface Menu {
  id: string;
  label: string;
  choices: string[];
  value?: string;
  /** The first entry, which stands for no choice. */
  none?: string;
  choose?: (value: string | undefined) => void;
}

function menu({ id, label, choices, value = '', none, choose }: Menu): HTMLElement {
  const option = (choice: string, text = choice) =>
    h('option', { value: choice, selected: choice === value ? '' : undefined }, text);
  const onchange = ({ target }: Event) =>
    choose?.((target as HTMLSelectElement).value || undefined);
  // With its value among its attributes, a redraw replaces a menu whose value has changed.
  const attributes = { id, 'data-key': id, 'data-value': value, onchange };
  const options = [none !== undefined && option('', none), ...choices.map((one) => option(one))];
  return h('label', {}, label, h('select', attributes, ...options));
}

function repeatsChoice(repeats: number): HTMLElement {
  const checked = state.countsOnce ? '' : undefined;
  const onchange = () => update({ countsOnce: !state.countsOnce });
  const box = h('input', { type: 'checkbox', 'data-key': 'once', checked, onchange });
  return h('label', {}, box, `Leave out ${countOf(repeats, 'repeated text')}`);
}

export function columnMenus(): HTMLElement | false {
  const { textColumn, groupColumns = [], repeats = 0 } = state.texts ?? {};
  const [table, second] = openTables();
  const menus = [
    !second &&
      (table?.sheets?.length ?? 0) > 1 &&
      state.files[0]?.workbook instanceof File &&
      menu({
        id: 'sheet-choice',
        label: 'Sheet',
        choices: table?.sheets ?? [],
        value: table?.sheet,
        choose: (sheet) => void openSheet(sheet),
      }),
    table &&
      menu({
        id: 'text-column',
        label: 'Text',
        choices: allColumns(),
        value: textColumn,
        none: textColumn === undefined ? 'Choose a column' : undefined,
        choose: (textColumn) => change('choosing the text', { textColumn }),
      }),
    groupColumns.length > 0 &&
      menu({
        id: 'compare-by',
        label: 'Compare by',
        choices: groupColumns,
        value: groupColumn(),
        none: 'Nothing',
        choose: (compareBy) => update({ compareBy, theme: undefined, themeGroup: undefined }),
      }),
    repeats > 0 && repeatsChoice(repeats),
  ];
  return menus.some(Boolean) && h('div', { class: 'menus' }, ...menus);
}

function mergeChosen(): void {
  const select = byId('merge-with') as HTMLSelectElement;
  const [theme, other] = [chosenTheme()?.text, select.value].map((name) =>
    allThemes().find(({ text }) => text === name),
  );
  if (!theme || !other) return select.focus();
  select.value = '';
  chooseTheme(theme.text);
  mergeThemes(theme, other);
}

function splitChosen(): void {
  const theme = chosenTheme();
  if (theme) splitTheme(theme);
}

function mergeControls({ text, parts }: ShownTheme): HTMLElement {
  const others = chartedThemes().flatMap((other) => (other.text === text ? [] : other.text));
  return h(
    'div',
    { class: 'menus' },
    menu({ id: 'merge-with', label: 'Merge with', choices: others, none: 'Another theme' }),
    keyedButton('Merge', 'merge', mergeChosen),
    parts && keyedButton('Split', 'split', splitChosen),
  );
}

/** `name` and `count` may be those of a tag that is no theme. */
export function themeHeading(name: string, count: number): HTMLElement {
  const [theme, group] = [chosenTheme(), chosenGroup()];
  const { variants = [] } = theme ?? {};
  const listed = variants.slice(0, VARIANTS).join(', ') + (variants.length > VARIANTS ? ', …' : '');
  const where = group ? ` with ${groupColumn()}: ${group.name}` : '';
  return h(
    'div',
    { class: 'theme-heading' },
    h(
      'p',
      { class: 'filter' },
      h('span', {}, `${countOf(count, textNoun())}${where} on `, h('b', {}, name)),
      keyedButton('Show all', 'all', () => chooseTheme()),
    ),
    listed && h('p', { class: 'note' }, `Also written ${listed}`),
    theme && mergeControls(theme),
  );
}
