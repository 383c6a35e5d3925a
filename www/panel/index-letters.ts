// The letter that a phrase is filed under, as the indexes of its language have it.

/** The first Chinese character of each Pinyin initial, in the collation's order. */
const PINYIN = [
  '吖八嚓咑妸发旮哈丌咔垃呣拏喔妑七呥仨他穵夕丫帀',
  'ABCDEFGHJKLMNOPQRSTWXYZ',
] as const;
/** The first kana of each row of the syllabary, and the row's name. */
const KANA = ['ぁかさたなはまゃらゎ', 'あかさたなはまやらわ'] as const;
/** Hangul's initial consonants as syllables decompose, and the plain consonant of each. */
const HANGUL = [
  'ᄀᄁᄂᄃᄄᄅᄆᄇᄈᄉᄊᄋᄌᄍᄎᄏᄐᄑᄒ',
  'ㄱㄱㄴㄷㄷㄹㅁㅂㅂㅅㅅㅇㅈㅈㅊㅋㅌㅍㅎ',
] as const;

export function letterFinder(language: string): (phrase: string) => string {
  const { compare } = new Intl.Collator(language, { sensitivity: 'base' });
  const rowOf = (first: string, [starts, names]: readonly [string, string]) =>
    names[[...starts].findLastIndex((start) => compare(start, first) <= 0)];
  return (phrase) => {
    const [first] = /^\p{L}/u.exec(phrase.normalize('NFKC')) ?? [];
    if (!first) return '#';
    // How a Japanese word in kanji is read cannot be told from its characters.
    if (/\p{sc=Han}/u.test(first)) return (language === 'zh' && rowOf(first, PINYIN)) || '漢';
    if (/[\p{sc=Hira}\p{sc=Kana}]/u.test(first)) return rowOf(first, KANA) ?? first;
    const [bare = first] = first.normalize('NFD');
    // É is an E in French, but Ç, Å and Й are letters of their own in Turkish, Swedish and Russian.
    const letter = compare(bare, first) === 0 ? bare : first;
    return HANGUL[1][HANGUL[0].indexOf(bare)] ?? letter.toLocaleUpperCase(language);
  };
}
