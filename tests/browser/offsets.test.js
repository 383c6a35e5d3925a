import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { paragraphsOf } from '../../www/analysis/paragraphs.ts';
import { followEdit } from '../../www/analysis/spans.ts';
import { occurrences, wordsOf } from '../../www/analysis/words.ts';
import { difference, spliced } from '../../www/history/splice.ts';
import { blocksOf } from '../../www/sheet/blocks.ts';
import { cutAnywhere } from '../../www/sheet/cut.ts';
import { marksIn } from '../../www/sheet/marks.ts';
import { HEAT_PUMPS } from './support/texts.js';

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

test('the difference of two texts makes one of the other, wherever it must start', () => {
  fc.assert(
    fc.property(texts, texts, texts, fc.nat(200), (head, old, fresh, latest) => {
      const [before, after] = [head + old + head, head + fresh + head];
      assert.equal(spliced(before, difference(before, after, latest)), after);
    }),
  );
});

test('marks never cross, and an added phrase is always marked whole', () => {
  const span = fc.tuple(fc.nat(30), fc.nat(8)).map(([start, n]) => ({ start, end: start + n + 1 }));
  const ranked = fc.record({
    tier: fc.constantFrom('high', 'low'),
    mentions: span.map((mention) => [mention]),
  });
  const isOrdered = (marks, { start, end }) =>
    marks.every(
      (mark, index) =>
        mark.start >= (marks[index - 1]?.end ?? start) &&
        mark.end <= end &&
        isOrdered(mark.inner, mark),
    );
  const flat = (marks) => marks.flatMap(({ inner, ...mark }) => [mark, ...flat(inner)]);
  fc.assert(
    fc.property(fc.array(ranked), span, (others, own) => {
      const whole = { start: 0, end: 50 };
      const marks = marksIn(whole, { phrases: [...others, { tier: 'added', mentions: [own] }] });
      assert.ok(isOrdered(marks, whole));
      const added = flat(marks).filter(({ kind }) => kind === 'added');
      assert.deepEqual(added, [{ ...own, kind: 'added' }]);
    }),
  );
});

test('paragraphs are the same however a text parts and wraps them', () => {
  const [title, ...body] = HEAT_PUMPS.split('\n\n');
  const wrapped = body.map((paragraph) => paragraph.replace(/(.{1,50})(?: |$)/g, '$1\n').trim());
  for (const [paragraphs, first, between] of [
    [body, '\n\n', '\n\n'],
    [body, '\n', '\n'],
    [body, '\n\n', '\n'],
    [body, '\r\n\r\n', '\r\n'],
    [wrapped, '\n\n', '\n\n'],
    [wrapped, '\n\n', '\n'],
  ]) {
    const text = title + first + paragraphs.join(between);
    const found = paragraphsOf({ text }).map(({ start, end }) => text.slice(start, end));
    assert.deepEqual(found, [title, ...paragraphs]);
  }
});

test('a selection loses only the punctuation around its words', () => {
  for (const [selection, words] of [
    [' subway,\n', 'subway'],
    ['“heat\npumps.”', 'heat pumps'],
    ['(C++)', 'C++'],
    ['C#,', 'C#'],
    ['.NET.', '.NET'],
    ['the U.S.,', 'the U.S.'],
    ['body mass index (BMI),', 'body mass index (BMI)'],
    ['**cover** crops', 'cover crops'],
    ['「地下鉄」。', '地下鉄'],
    [' — ', ''],
  ]) {
    assert.equal(wordsOf(selection), words);
  }
});

test('exact words are found whole, and inside a run of Chinese or before a Korean particle', () => {
  const starts = (text, words) => occurrences(text, words).map(({ start }) => start);
  assert.deepEqual(
    starts('Dr. Smith, DR.\nSmith, Dr. Smithson, Dr.\n\nSmith', 'Dr. Smith'),
    [0, 11],
  );
  assert.deepEqual(starts('我坐地铁去地铁站', '地铁'), [2, 5]);
  assert.deepEqual(starts('지하철을 탔다', '지하철'), [0]);
});
