// Changes of state that more than one control can ask for.
import { announce, notify } from './notices.js';
import { chosen, edits, NO_EDITS, showsDraft, state, update } from './state.js';
import type { Edits, State } from './state.js';

/** Results belong to one text, so they go when another takes its place. */
export function switchText(changes: Partial<State>): void {
  update({ analysis: undefined, problem: undefined, choice: undefined, ...changes });
}

/** Puts `draft` in the text box and shows it. Text that this replaces can be had back. */
export function replaceDraft(draft: string): void {
  const { draft: before, draftEdits, readAs, files, failures, opened } = state;
  // A text box turns every line ending into a line feed, and offsets must agree with it.
  switchText({
    draft: draft.replace(/\r\n?/g, '\n'),
    draftEdits: NO_EDITS,
    readAs: 'auto',
    ...NO_FILES,
  });
  if (!before.trim() && files.length < 2) return;
  notify(draft ? 'This replaced your earlier work.' : 'Text cleared.', {
    label: 'Undo',
    run: () => {
      replaceDraft(before);
      switchText({ draftEdits, readAs, files, failures, opened });
    },
  });
}

export const NO_FILES: Partial<State> = { files: [], failures: [], opened: undefined };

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
  if (state.choice?.text === text) step(1);
  else showMention(text, 0);
}

export function unchoose(): void {
  update({ choice: undefined });
}

function correct(text: string, list?: keyof Edits): void {
  const others = (texts: string[]) => texts.filter((other) => other !== text);
  const next = { dismissed: others(edits().dismissed), added: others(edits().added) };
  if (list) next[list].push(text);
  update(showsDraft() ? { draftEdits: next } : { fileEdits: next });
}

export function addPhrase(text: string): void {
  correct(text, 'added');
  announce(`Added ${text}`);
}

/** A phrase that the user added is only taken back; the model may still find it. */
export function dismissPhrase(text: string): void {
  correct(text, edits().added.includes(text) ? undefined : 'dismissed');
  announce(`Dismissed ${text}`);
}

export function restorePhrase(text: string): void {
  correct(text);
  announce(`Restored ${text}`);
}
