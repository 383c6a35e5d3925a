import type { CollectionAnalysis, Themes } from 'keylight/collection';
import type { FileDocument, Markup, Table } from 'keylight/read';
import type { Document, Language, ModelName, PhraseType, Style } from 'keylight/worker';
import type { Splice } from './history/splice.js';
import type { OpenPdf } from './pdf/types.js';
import type { Phrase } from './phrase.js';
import type { Texts } from './themes/types.js';

export interface OpenFile {
  /** The file's name, or its path inside a chosen folder. No two open files share one. */
  name: string;
  document: Document & Partial<Pick<FileDocument, 'format' | 'unreadPages'>>;
  /** A PDF's own pages, which a reload does not keep. */
  pdf?: OpenPdf;
  /** In place of the document, which is then empty. Tables and documents are never open together. */
  table?: Table;
  /** The file of a table with other sheets, which a reload does not keep. */
  workbook?: File;
}

/** Why some chosen files were not opened. A later attempt under the same name takes its place. */
export interface OpeningFailure {
  name: string;
  message: string;
  files: number;
}

export interface Analysis {
  /** The string that was analysed. It differs from `document.text` for HTML. */
  source: string;
  document: Document;
  markup?: Markup;
  language: Language;
  phrases: Phrase[];
}

/** The user's corrections to the model. */
export interface Edits {
  dismissed: string[];
  added: string[];
}

/** A model that the user trained or opened. */
export interface OwnModel {
  name: string;
  /** The file, in a form that the tab can store. */
  base64: string;
}

/** What the user has made or brought. It changes through `history/`, so that it can be undone. */
export interface Work {
  /** What the text box holds. It waits behind open files, so opening one loses nothing. */
  draft: string;
  draftEdits: Edits;
  readAs: Markup | 'auto';
  files: OpenFile[];
  /** By the file's name. */
  fileEdits: Record<string, Edits>;
  /** Phrases dismissed on the overview, and so from every document. */
  dismissedThemes: string[];
  /** The names of themes that count as one. */
  mergedThemes: string[][];
  /** The column that the user chose as a table's text, and the one to compare by. */
  textColumn?: string;
  compareBy?: string;
  /** Whether identical rows count as one. */
  countsOnce?: boolean;
  failures: OpeningFailure[];
  /** The name of the file on the desk. Without one, many files show as an overview. */
  opened?: string;
  model: ModelName | 'own';
  ownModel?: OwnModel;
}

/** The way from one version of the work to its neighbour in the history. */
export interface HistoryStep {
  label: string;
  values: Partial<Omit<Work, 'draft'>>;
  /** What to do to the draft. Copies of a long one would fill the memory. */
  splice?: Splice;
}

export interface State extends Work {
  /** The steps to undo and to redo. The nearest is the last of each. */
  past: HistoryStep[];
  future: HistoryStep[];
  /** Where the step that was last undone or redone begins in the draft. */
  editedAt?: number;
  /** Without `types`, all of them. */
  settings: { top: number; style: Style; language: Language | 'auto'; types?: PhraseType[] };
  view: 'list' | 'cloud' | 'index';
  /** Whether a PDF shows as flowing text, in place of its pages. */
  showsText?: boolean;
  analysis?: Analysis;
  /** Whether the results are behind the text or the settings. */
  busy?: boolean;
  /** Why there is no analysis. */
  problem?: string;
  /** The chosen phrase, and which of its mentions is current. */
  choice?: { text: string; mention: number; reveal: boolean };
  /** What the open files have in common, or why that is not known. */
  collection?: CollectionAnalysis | string;
  /** From 0 to 1 while `collection` is being worked out. */
  comparing?: number;
  /** The texts whose themes are counted; their themes, or why there are none; and the share done. */
  texts?: Texts;
  counted?: Themes | string;
  counting?: number;
  /** How many themes the chart shows beyond its first ones. */
  moreThemes?: number;
  /** The theme that the overview is narrowed to, and the group in which it was chosen. */
  theme?: string;
  themeGroup?: string;
  /** The words in which the open post mentions the theme that led to it. */
  themeWords?: string;
  /** How many documents or rows the overview shows beyond its first ones. */
  moreCards?: number;
}

export const NO_EDITS: Edits = { dismissed: [], added: [] };

export const NO_FILES = {
  files: [],
  fileEdits: {},
  dismissedThemes: [],
  mergedThemes: [],
  textColumn: undefined,
  compareBy: undefined,
  countsOnce: undefined,
  failures: [],
  opened: undefined,
} satisfies Partial<Work>;

/** Results belong to one text, so they go when another takes its place. */
export const NO_RESULTS = { analysis: undefined, problem: undefined, choice: undefined };

const current: State = {
  draft: '',
  draftEdits: NO_EDITS,
  readAs: 'auto',
  ...NO_FILES,
  past: [],
  future: [],
  settings: { top: 10, style: 'phrases', language: 'auto' },
  model: 'default',
  view: 'list',
};

export const state: Readonly<State> = current;

const watchers: (() => void)[] = [];

export function update(changes: Partial<State>): void {
  Object.assign(current, changes);
  for (const check of watchers) check();
}

/** Calls `react` now, and whenever one of `keys` gets another value. */
export function watch(keys: (keyof State)[], react: () => void): void {
  let seen = keys.map((key) => state[key]);
  watchers.push(() => {
    if (keys.every((key, index) => state[key] === seen[index])) return;
    seen = keys.map((key) => state[key]);
    react();
  });
  react();
}

export const openedFile = () => state.files.find((file) => file.name === state.opened);

export const showsDraft = () => state.files.length === 0;

export const showsOverview = () => !showsDraft() && state.opened === undefined;

export const showsTables = () => state.files[0]?.table !== undefined;

/** Whether the desk has one document out of many. */
export const showsPost = () => state.files.length > 1 && state.opened !== undefined;

export const editsOf = (name: string) =>
  Object.hasOwn(state.fileEdits, name) ? (state.fileEdits[name] as Edits) : NO_EDITS;

/** The corrections of what is on the desk. */
export function edits(): Edits {
  if (showsDraft()) return state.draftEdits;
  const { opened, dismissedThemes } = state;
  return opened === undefined ? { dismissed: dismissedThemes, added: [] } : editsOf(opened);
}

/** The chosen phrase, if it is still among the results. */
export function chosen(): { phrase: Phrase; mention: number } | undefined {
  const { analysis, choice } = state;
  const phrase =
    choice && analysis?.phrases.find(({ text, alias }) => [text, alias].includes(choice.text));
  if (!phrase || !choice) return undefined;
  return { phrase, mention: Math.min(choice.mention, phrase.mentions.length - 1) };
}

/** Attributes for words of the document. Chinese and Japanese draw the same character differently. */
export const usersText = () => ({ translate: 'no', lang: state.analysis?.language });
