// Mends letters that a file's fonts do not map to Unicode.
import type { Line, Piece } from './lines.js';
import { Tally } from './tally.js';

/** A glyph with no Unicode value comes out as a control or private-use character. */
export const UNMAPPED = /[\p{Cc}\p{Co}\uFFFD]/gu;
const WORD_WITH_UNMAPPED = /(?<!\p{L})(\p{L}*)([\p{Cc}\p{Co}])(\p{L}*)/gu;

/** Each ligature with frequent stems that hold it, as a file may never spell those out. */
const LIGATURES = Object.entries({
  fi: /^(?:first|find|figur|field|final|five|filter|fix)|defin|[cnrst]ifi[ce]|benefi|confi[dgr]/,
  fl: /^(?:flow|flex|floor|flat|fluid|fly)|reflect|influen|conflict|briefly/,
  ff: /differ|effe[ck]t|effort|affect|offer|suffer|staff|^off$/,
  ffi: /effici|difficul|suffici|offic|traffic/,
  ffl: /offline|shuffl/,
  tt: /better|little|atte[mn]|pattern|setting|letter|matter|attribut|written|bottom/,
  ft: /^(?:after|often|left|software|shift|draft)/,
  ti: /[acu]tion|^time|ative|^until|partic|multi/,
  Th: /^th(?:e|is|ese|ere|ey|us|at)$/,
  Qu: /^qu(?:e[rs]|a[ln]|i[ct])/,
});

/** What each unmapped character stands for: the ligature that most often makes a word of it. */
function lostLigatures(lines: Line[]): Map<string, string> {
  const votes = new Map<string, Tally<string>>();
  for (const { text } of lines) {
    for (const [, before = '', glyph = '', after = ''] of text.matchAll(WORD_WITH_UNMAPPED)) {
      if (before.length + after.length === 0) continue;
      const tally = votes.get(glyph) ?? new Tally();
      votes.set(glyph, tally);
      // A glyph that makes a word in under a tenth of its uses is a quotation mark or a symbol.
      tally.add('', 0.1);
      for (const [letters, stems] of LIGATURES) {
        const makesWord = (middle: string) => stems.test((before + middle + after).toLowerCase());
        if (makesWord(letters) && !makesWord(' ')) tally.add(letters);
      }
    }
  }
  return new Map([...votes].map(([glyph, tally]) => [glyph, tally.commonest ?? '']));
}

/** Older TeX draws an accent as a glyph of its own before its letter, and a cedilla on either side. */
const LOOSE_ACCENT =
  /[´¨ˆ][aeiıouAEIOU]|(?<=\p{L})`[aeiıou]|`a(?= )|˜[anoANO]|ˇ[cszrCSZR]|¸[cC]|[cC]¸/gu;
const COMBINING: Record<string, string> = {
  '´': '\u0301',
  '`': '\u0300',
  '¨': '\u0308',
  ˆ: '\u0302',
  '˜': '\u0303',
  ˇ: '\u030C',
  '¸': '\u0327',
};

function composed(pair: string): string {
  const [accent = '', letter = ''] = pair.endsWith('¸') ? [...pair].reverse() : pair;
  return (letter.replace('ı', 'i') + COMBINING[accent]).normalize();
}

/**
 * A font that draws a radical and a character with one glyph may map it to the radical. So with the
 * vertical forms of punctuation. NFKC undoes that, but for these radicals, each before its character.
 */
const LOOK_ALIKE = /[\u2E80-\u2FD5\uFE10-\uFE19\uFE35\uFE36\uFE41-\uFE44]/g;
const RADICALS =
  '⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀⻳龟';
const VERTICAL_MARKS = '︐，︓：︔；︕！︖？︙…︵（︶）';
const JAPANESE_FORMS = '⼾戸⿊黒⾭青';

function plain(form: string, line: string): string {
  const pairs = RADICALS + VERTICAL_MARKS + (/[ぁ-ヺ]/.test(line) ? JAPANESE_FORMS : '');
  return pairs.includes(form) ? pairs.charAt(pairs.indexOf(form) + 1) : form.normalize('NFKC');
}

/** Like `replace`, and what is put in takes the room of what it replaces. */
function rewrite(piece: Piece, pattern: RegExp, replacement: (found: string) => string): void {
  const { text, edges } = piece;
  if (text.search(pattern) < 0) return;
  const parts: number[][] = [];
  let done = 0;
  piece.text = text.replace(pattern, (found: string, index: number) => {
    const letters = replacement(found);
    if (!edges) return letters;
    const replaced = edges.slice(2 * index, 2 * (index + found.length));
    const room = [Math.min(...replaced), Math.max(...replaced)];
    parts.push(edges.slice(2 * done, 2 * index), ...letters.split('').map(() => room));
    done = index + found.length;
    return letters;
  });
  if (edges) piece.edges = [...parts, edges.slice(2 * done)].flat();
}

export function mendGlyphs(lines: Line[]): void {
  const ligatures = lostLigatures(lines.filter(({ text }) => text.search(UNMAPPED) >= 0));
  for (const line of lines) {
    for (const piece of line.pieces) {
      rewrite(piece, UNMAPPED, (glyph) => ligatures.get(glyph) || (glyph < '\xa0' ? ' ' : glyph));
      rewrite(piece, LOOSE_ACCENT, composed);
      rewrite(piece, LOOK_ALIKE, (form) => plain(form, line.text));
    }
    line.text = line.pieces.map(({ text }) => text).join('');
  }
}
