// Views of what `readDocument` returns. The tests run the built entry, as users do.
import assert from 'node:assert/strict';

import { readDocument } from '../../dist/read.js';

export * from '../../dist/read.js';

export const textsOf = ({ text }, spans) => spans.map(({ start, end }) => text.slice(start, end));

export const outlineOf = (document) =>
  textsOf(document, document.headings).map(
    (text, index) => `${document.headings[index].level} ${text}`,
  );

/** The text that the ranking sees, on one line. */
export function unmasked({ text, skip = [], markup = [] }) {
  const units = text.split('');
  for (const { start, end } of skip) units.fill(' ', start, end);
  for (const { start, end, text: shown = '' } of markup) {
    if (units.slice(start, end).join('').trim()) units.fill('', start, end)[start] = shown;
  }
  return units.join('').replace(/\s+/g, ' ').trim();
}

/** Every list of spans is in order and within the text, and pages cover all of it. */
export function assertWellFormed(document) {
  for (const list of ['headings', 'paragraphs', 'skip', 'markup', 'pages', 'cues']) {
    let reached = 0;
    for (const { start, end } of document[list] ?? []) {
      const startsRight = ['pages', 'cues'].includes(list)
        ? start === reached
        : start >= reached && start < end;
      if (!(startsRight && start <= end && end <= document.text.length)) {
        assert.fail(`${list} has ${start} to ${end} after ${reached}, of ${document.text.length}`);
      }
      reached = end;
    }
  }
  assert.equal(document.pages?.at(-1).end ?? document.text.length, document.text.length);
  const levels = (document.headings ?? []).map(({ level }) => level);
  assert.ok(levels.every((level) => Number.isInteger(level) && level >= 0 && level <= 6));
  assert.ok(levels.filter((level) => level === 0).length <= 1);
}

export async function readWellFormed(source, name) {
  const document = await readDocument(source, { name });
  assertWellFormed(document);
  return document;
}
