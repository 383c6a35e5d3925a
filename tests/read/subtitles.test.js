import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readWellFormed, textsOf, unmasked } from '../support/documents.js';

const timed = (document) =>
  textsOf(document, document.cues).map(
    (text, index) => `${document.cues[index].time} ${text.trim()}`,
  );

const SRT = `1
00:00:01,500 --> 00:00:03,000
{\\an8}<i>Farmers sow cover</i>

2
00:00:03,000 --> 00:00:05,000
crops in [coughs]
1999
3
01:00:00,000 --> 01:00:02,000
- Why?
- For the soil.

Really.
`;

test('SRT joins cues into sentences, and keeps their times, with any line ending or name', async () => {
  for (const [ending, name] of [
    ['\n', 'a.srt'],
    ['\r\n', undefined],
    ['\r', 'a.SRT'],
  ]) {
    const document = await readWellFormed(Buffer.from(SRT.replaceAll('\n', ending)), name);
    assert.equal(document.format, 'srt');
    assert.equal(document.title, undefined);
    assert.deepEqual(timed(document), [
      '1.5 Farmers sow cover',
      '3 crops in [coughs] 1999',
      '3600 Why?\n\nFor the soil. Really.',
    ]);
    assert.match(unmasked(document), /^Farmers sow cover crops in 1999 Why/);
  }
});

test('VTT masks speakers, and has no header, notes, cue names or rolled-up lines', async () => {
  const document = await readWellFormed(`WEBVTT - A talk
Kind: captions

opening
00:01.000 --> 00:02.000 align:start
<v Ada Moss>Salt &amp; tide<00:00:01.500><c> mills</c></v>

NOTE check
the spelling

00:02.000 --> 00:03.000
Salt &amp; tide mills
grind grain.

00:03.000 --> 00:04.000
Ben Reed: The mill

00:04.000 --> 00:05.000
Ben Reed: pond fills.
Rule One: wait.
`);
  assert.equal(
    document.text,
    'Ada Moss: Salt & tide mills grind grain.\n\nBen Reed: The mill pond fills. Rule One: wait.',
  );
  assert.deepEqual(textsOf(document, document.skip), ['Ada Moss:', 'Ben Reed:']);
  assert.deepEqual(
    document.cues.map(({ time }) => time),
    [1, 2, 3, 4],
  );
});

test('signs, brackets and words without spaces come through whole', async () => {
  const said = ['-5 degrees if a<b and c>d', '<ruby>機械<rt>きかい</rt></ruby>', '<c.red>学習</c>'];
  const cues = said.map((text, at) => `00:0${at}.000 --> 00:0${at + 1}.000\n${text}\n\n`);
  const document = await readWellFormed(Buffer.from(`WEBVTT\n\n${cues.join('')}`), 'a.vtt');
  assert.equal(document.text, '-5 degrees if a<b and c>d 機械学習');
});
