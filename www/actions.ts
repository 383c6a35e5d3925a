// Changes of document and of choice that more than one control can ask for.
import { change } from './history/index.js';
import { isVersionOf } from './history/splice.js';
import { chosen, NO_EDITS, NO_FILES, NO_RESULTS, showsDraft, state, update } from './state.js';
import type { Edits } from './state.js';

/** Puts `text` in the text box and shows it, with the corrections that belong to it. */
export function replaceDraft(label: string, text: string, edits?: Edits): void {
  // A text box turns every line ending into a line feed, and offsets must agree with it.
  const draft = text.replace(/\r\n?/g, '\n');
  const draftEdits = edits ?? (isVersionOf(state.draft, draft) ? state.draftEdits : NO_EDITS);
  const replaces = state.draft.trim() !== '' || !showsDraft();
  const notice = draft ? 'This replaced your earlier work.' : 'Text cleared.';
  change(label, { draft, draftEdits, readAs: 'auto', ...NO_FILES }, replaces ? notice : undefined);
}

/** Shows one of many documents, at the theme that led there; without a name, their overview. */
export function openDocument(name: string | undefined, themeWords = state.theme): void {
  if (name === state.opened) return;
  const choice = name && themeWords ? { text: themeWords, mention: 0, reveal: true } : undefined;
  update({ ...NO_RESULTS, opened: name, themeWords, choice });
}

export function closeFiles(): void {
  const [only, second] = state.files;
  const what = second ? 'all documents' : only?.name;
  change(`closing ${what}`, NO_FILES, `Closed ${what}.`);
}

/** Takes one of many documents away. The last one left is shown by itself. */
export function removeFile(name: string): void {
  const files = state.files.filter((file) => file.name !== name);
  const opened = files.length === 1 ? files[0]?.name : undefined;
  const fileEdits = { ...state.fileEdits, [name]: NO_EDITS };
  change(`removing ${name}`, { files, opened, fileEdits }, `Removed ${name}.`);
}

export function showMention(text: string, mention: number): void {
  update({ choice: { text, mention, reveal: true } });
}

export function step(by: 1 | -1): void {
  const current = chosen();
  if (!current) return;
  const { text, mentions } = current.phrase;
  showMention(text, (current.mention + by + mentions.length) % mentions.length);
}

/** Goes to the phrase's first mention, and to the next on each further call. */
export function choose(text: string): void {
  if (chosen()?.phrase.text === text) step(1);
  else showMention(text, 0);
}

export function unchoose(): void {
  update({ choice: undefined });
}
