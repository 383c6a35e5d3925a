// Chinese and Japanese put no spaces between words. They and Korean have no letter case.

/** Formulas use the angle brackets U+3008 and U+3009 too. */
const UNSPACED_CLASS = String.raw`(?![\u3008\u3009])[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\u3000-\u303F\uFF00-\uFF9F]`;
/** Below it are only signs that other scripts share with these, such as the middle dot. */
const FIRST_UNSPACED = '\u2E80';
const UNSPACED_START = new RegExp(`^${UNSPACED_CLASS}`, 'u');
const UNSPACED_END = new RegExp(`${UNSPACED_CLASS}$`, 'u');
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/gu;

export const startsUnspaced = (text: string) => text >= FIRST_UNSPACED && UNSPACED_START.test(text);
export const endsUnspaced = (text: string) =>
  text.slice(-1) >= FIRST_UNSPACED && UNSPACED_END.test(text.slice(-2));

export const countEastAsian = (text: string) => text.match(EAST_ASIAN)?.length ?? 0;
export const startsEastAsian = (text: string) => text.slice(0, 2).search(EAST_ASIAN) === 0;

/** How many Latin letters would take the same room, and say about as much. */
export const breadthOf = (text: string) => text.length + countEastAsian(text);
