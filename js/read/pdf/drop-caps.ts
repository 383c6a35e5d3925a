// A paragraph's large first letter is drawn apart from its word, often on a lower line.
import { textOf, type Glyph, type Run } from './run.js';

export const ONE_LETTER_WORDS = 'AIOEYÀÈÉАВИКОСУЯ';

const CAPITAL = /^[\p{Pi}\p{Ps}"'¿¡]? ?\p{Lu}['’]?$/u;
/** What may follow in the same word: "ourdough", "HE", but not a glossary's "Apple" beside its "A". */
const REST = /^(?:['’\p{Ll}]|\p{Lu}(?!\p{Ll}))/u;
/** More such letters on a page are a chart or an alphabet. */
const MOST = 40;

/** The top line that stands beside `cap`, in much smaller type. */
function lineBeside(cap: Run, runs: Run[]): Run | undefined {
  const beside = runs.filter(
    ({ size, left, baseline, angle }) =>
      angle === cap.angle &&
      size < cap.size / 1.6 &&
      left > (cap.left + cap.right) / 2 &&
      left < cap.right + 1.5 * size &&
      baseline > cap.baseline - 0.75 * cap.size &&
      baseline < cap.baseline + 0.5 * size,
  );
  return beside.sort((a, b) => a.baseline - b.baseline)[0];
}

/** Moves each drop cap to the start of its line, whose place and size stay as they are. */
export function withDropCapsJoined(runs: Run[]): Run[] {
  const smallest = runs.reduce(
    (least, { size, text }) => (text.length > 3 ? Math.min(least, size) : least),
    Infinity,
  );
  const caps = runs.filter(({ size, text }) => size > 1.6 * smallest && CAPITAL.test(text));
  const joined = new Set<Run>();
  for (const cap of caps.length > MOST ? [] : caps) {
    const line = lineBeside(cap, runs);
    if (!line || line.glyphs[0]?.isDropCap || !REST.test(line.text)) continue;
    const first = line.glyphs[0] as Glyph;
    // Unless the cap was drawn just before, such a space may be the end of the line above.
    const isSpaceTyped = first.followsSpace && runs[runs.indexOf(cap) + 1] === line;
    first.isSpaced = isSpaceTyped && ONE_LETTER_WORDS.includes(cap.text.slice(-1));
    const initial = cap.glyphs.map((glyph) => ({ ...glyph, isSpaced: false, isDropCap: true }));
    line.glyphs = [...initial, ...line.glyphs];
    line.text = textOf(line.glyphs);
    joined.add(cap);
  }
  return runs.filter((run) => !joined.has(run));
}
