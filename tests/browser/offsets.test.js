import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { followEdit } from '../../www/analysis/spans.ts';
import { blocksOf } from '../../www/sheet/blocks.ts';
import { cutAnywhere } from '../../www/sheet/cut.ts';

const unit = fc.constantFrom('a', 'b', ' ', '\n', '\r\n', '😀', 'e\u0301');
const texts = fc.string({ unit, maxLength: 120, size: 'max' });

test('a span that follows an edit keeps its words or becomes empty', () => {
  fc.assert(
    fc.property(texts, texts, texts, texts, fc.nat(), (head, old, fresh, tail, seed) => {
      const [before, after] = [head + old + tail, head + fresh + tail];
      const start = seed % (before.length + 1);
      const end = Math.min(start + 5, before.length);
      const moved = followEdit(before, after)({ start, end });
      const words = after.slice(moved.start, moved.end);
      assert.ok(words === before.slice(start, end) || (words === '' && end > head.length));
    }),
  );
});

test('cutting a text loses nothing and splits no character', () => {
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 9 }), (text, length) => {
      const pieces = cutAnywhere(text, length);
      assert.equal(pieces.join(''), text);
      assert.ok(pieces.every((piece) => piece.isWellFormed()));
    }),
  );
});

test('the reading view leaves out nothing but white space', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const shown = blocksOf({ text }).map(({ start, end }) => text.slice(start, end));
      assert.equal(shown.join('').replace(/\s/g, ''), text.replace(/\s/g, ''));
    }),
  );
});
