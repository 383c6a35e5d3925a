import type { CollectionAnalysis } from 'keylight/collection';
import type { Markup } from 'keylight/read';
import type { Document, Keyphrase, Language, ModelName, Style } from 'keylight/worker';

export interface OpenFile {
  /** The file's name, or its path inside a chosen folder. No two open files share one. */
  name: string;
  document: Document;
}

export interface Phrase extends Keyphrase {
  /** How strongly it is highlighted: by rank, or as the user's own. */
  tier: 'high' | 'middle' | 'low' | 'added';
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

export interface State {
  /** What the text box holds. It waits behind open files, so opening one loses nothing. */
  draft: string;
  draftEdits: Edits;
  readAs: Markup | 'auto';
  files: OpenFile[];
  fileEdits: Edits;
  /** Why some of the files chosen with `files` are not among them. */
  failures: string[];
  /** The name of the file on the desk. Without one, many files show as an overview. */
  opened?: string;
  settings: { top: number; style: Style; language: Language | 'auto' };
  model: ModelName | 'own';
  ownModel?: OwnModel;
  view: 'list' | 'cloud' | 'index';
  analysis?: Analysis;
  /** Why there is no analysis. */
  problem?: string;
  /** The chosen phrase, and which of its mentions is current. */
  choice?: { text: string; mention: number; reveal: boolean };
  /** What the open files have in common, or why that is not known. */
  collection?: CollectionAnalysis | string;
  /** From 0 to 1 while `collection` is being worked out. */
  comparing?: number;
  /** The theme that the overview is narrowed to. */
  theme?: string;
  /** How many documents the overview shows beyond its first ones. */
  moreCards?: number;
}

export const NO_EDITS: Edits = { dismissed: [], added: [] };

const current: State = {
  draft: '',
  draftEdits: NO_EDITS,
  readAs: 'auto',
  files: [],
  fileEdits: NO_EDITS,
  failures: [],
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

export const edits = () => (showsDraft() ? state.draftEdits : state.fileEdits);

/** The chosen phrase, if it is still among the results. */
export function chosen(): { phrase: Phrase; mention: number } | undefined {
  const { analysis, choice } = state;
  const phrase = analysis?.phrases.find(({ text }) => text === choice?.text);
  if (!phrase || !choice) return undefined;
  return { phrase, mention: Math.min(choice.mention, phrase.mentions.length - 1) };
}
