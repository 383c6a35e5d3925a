import assert from 'node:assert/strict';
import { test } from 'node:test';
import { titled } from '../../js/titled.js';

test('a title is put above its text, unless the text opens with it on its own', () => {
  for (const [title, text, expected] of [
    ['Art', 'Artificial light fades paint.', 'Art\n\nArtificial light fades paint.'],
    ['Art', 'Art dealers lie.', 'Art\n\nArt dealers lie.'],
    ['Node', 'Node.js is fast.', 'Node\n\nNode.js is fast.'],
    [' Art ', 'Art\r\nPaint fades.', 'Art\r\nPaint fades.'],
    ['On art', 'On art. Paint fades.', 'On art. Paint fades.'],
  ]) {
    const headings = [{ start: 0, end: title.trim().length, level: 0 }];
    assert.deepEqual(titled(text, title), { text: expected, headings });
  }
});

test("a document's spans move with its text", () => {
  const { text, skip } = titled({ text: 'Run ls now.', skip: [{ start: 4, end: 6 }] }, 'Shell');
  assert.equal(text.slice(skip[0].start, skip[0].end), 'ls');
});
