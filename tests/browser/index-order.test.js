import assert from 'node:assert/strict';
import { test } from 'node:test';
import { indexEntries } from '../../www/panel/index-entries.ts';

/** In each language, phrases after their letters, in the order that its indexes have. */
const INDEXES = {
  en: '# 3D, E eagle, E élan, E Emu, Z zinc',
  sv: 'A arbete, Z zon, Å år, Ä äpple, Ö öl',
  tr: 'C cam, Ç çay, I ısı, I Isparta, İ iklim, İ İzmir, S su, Ş şehir',
  pl: 'L lód, Ł łąka, S sól, Ś śnieg',
  ru: 'Е ёлка, И икра, Й йод',
  zh: 'A 安全, B 北京, D 地铁, G GPU, R 熱泵, X 学习, Z 中国',
  ja: 'A AI, あ アプリ, あ おでん, か ｶﾒﾗ, か ガラス, は パン, わ ワクチン, 漢 東京',
  ko: 'ㄱ 가방, ㄱ 꽃, ㅅ 서울, ㅈ 지하철, ㅎ 한국',
};

for (const [language, expected] of Object.entries(INDEXES)) {
  test(`the index has the letters and the order of ${language}`, () => {
    const texts = expected.split(', ').map((entry) => entry.split(' ')[1]);
    const phrases = texts.reverse().map((text) => ({ text, mentions: [] }));
    const entries = indexEntries({ phrases, language, document: { text: '' } });
    assert.equal(entries.map(({ letter, text }) => `${letter} ${text}`).join(', '), expected);
  });
}
