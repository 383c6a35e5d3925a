// The user's corrections. They belong to the document on the desk; on the overview, to all.
import { change } from './history/index.js';
import { announce } from './notices.js';
import { edits, showsDraft, state, type Edits, type Work } from './state.js';
import { singleLine } from './wording.js';

function holding(next: Edits): Partial<Work> {
  const { opened, fileEdits } = state;
  if (showsDraft()) return { draftEdits: next };
  // With `opened`, undoing this returns to where it was done.
  if (opened === undefined) return { opened, dismissedThemes: next.dismissed };
  return { opened, fileEdits: { ...fileEdits, [opened]: next } };
}

function correct(verb: string, text: string, list?: keyof Edits): void {
  const others = (texts: string[]) => texts.filter((other) => other !== text);
  const next = { dismissed: others(edits().dismissed), added: others(edits().added) };
  if (list) next[list].push(text);
  change(`${verb} “${text}”`, holding(next));
}

export function addPhrase(text: string): void {
  correct('adding', text, 'added');
  announce(`Added ${text}`);
}

/** A phrase that the user added is only taken back; the model may still find it. */
export function dismissPhrase(text: string): void {
  correct('dismissing', text, edits().added.includes(text) ? undefined : 'dismissed');
  announce(`Dismissed ${text}`);
}

export function restorePhrase(text: string): void {
  correct('restoring', text);
  announce(`Restored ${text}`);
}

/** Those of `phrases` that `text` has, word for word. */
export function phrasesIn(text: string, phrases: string[]): string[] {
  const plain = phrases.length > 0 ? singleLine(text).toLowerCase() : '';
  return phrases.filter((phrase) => plain.includes(phrase.toLowerCase()));
}
