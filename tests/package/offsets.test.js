import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import fc from 'fast-check';
import { createExtractor } from '../../dist/index.js';
import { PACKS } from '../../js/languages.ts';
import { CASES, LANGUAGES, mentionsOf } from '../support/texts.js';

const extractor = await createExtractor({ languages: PACKS });

test('mentions are exact after emoji, combining marks, lone surrogates and CRLF', () => {
  const noise = fc.constantFrom(
    '😀',
    '👩‍👩‍👧',
    '\ud800',
    '\udfff',
    'cafe\u0301',
    'é',
    '\r\n',
    '\r\n\r\n',
    '\0',
    '\ufeff',
    '中',
    '—',
    'the',
  );
  const piece = fc.oneof(noise, fc.constantFrom('solar panel', 'Solar Panels', 'solar-panel'));
  const property = fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => {
    const text = [...pieces, 'solar panel'].join(' , ');
    const expected = [...text.matchAll(/solar.panels?/gi)].map(({ index, 0: found }) => ({
      start: index,
      end: index + found.length,
    }));
    const found = extractor.extract(text, { language: 'en', top: Infinity });
    assert.deepEqual(found.find(({ text }) => /^solar.panels?$/i.test(text)).mentions, expected);
    for (const keyphrase of found) assert.ok(mentionsOf(text, keyphrase).includes(keyphrase.text));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('native and wasm give the same phrases, scores and mentions', () => {
  const short = [...CASES, ...LANGUAGES.supported].map(({ text }) => text);
  const texts = [...short, short.slice(0, 18).join('\n\n')];
  const input = texts.map((text) => `${JSON.stringify(text)}\n`).join('');
  const lab = new URL('../../target/debug/keylight-lab', import.meta.url).pathname;
  for (const [style, ...flags] of [['phrases'], ['tags', '--tags']]) {
    const lines = String(execFileSync(lab, ['extract', ...flags], { input }))
      .trim()
      .split('\n');
    texts.forEach((text, at) => {
      const units = (bytes) => Buffer.from(text).subarray(0, bytes).toString().length;
      const native = JSON.parse(lines[at], (key, value) =>
        ['start', 'end'].includes(key) ? units(value) : value,
      );
      assert.deepEqual(extractor.extract(text, { style }), native.Ok);
    });
  }
});
