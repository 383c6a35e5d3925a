export interface Glyph {
  text: string;
  left: number;
  right: number;
  /** A space goes before it in the text. */
  isSpaced: boolean;
  /** The file draws a space character before it. Many files leave only a gap. */
  followsSpace: boolean;
  isDropCap?: boolean;
}

/** How and where text is set. Its place is given on the page turned back by `angle`. */
export interface Setting {
  font: string;
  size: number;
  baseline: number;
  /** Radians, clockwise from upright. */
  angle: number;
  /** Upright glyphs that run down the page. They count as a line turned by a right angle. */
  isVertical: boolean;
}

/** Text in one font on one baseline. */
export interface Run extends Setting {
  text: string;
  glyphs: Glyph[];
  left: number;
  right: number;
  /** What a tagged file marks as no part of its content. `pagination` is a header, footer or watermark. */
  artifact?: 'pagination' | 'other';
}

export function textOf(glyphs: Glyph[]): string {
  const parts: string[] = [];
  for (const { text, isSpaced } of glyphs) {
    if (isSpaced && parts.length > 0) parts.push(' ');
    parts.push(text);
  }
  return parts.join('');
}

/** A run of `glyphs`, of which there is at least one. */
export function runWith(setting: Setting & Pick<Run, 'artifact'>, glyphs: Glyph[]): Run {
  const { font, size, baseline, angle, isVertical, artifact } = setting;
  const [left, right] = [glyphs[0]?.left ?? 0, glyphs.at(-1)?.right ?? 0];
  const text = textOf(glyphs);
  return { font, size, baseline, angle, isVertical, artifact, text, glyphs, left, right };
}

/** Quarter turns from upright, to a tenth. */
export const turnsOf = ({ angle }: Setting) => (Math.round((angle / Math.PI) * 20 + 40) % 40) / 10;
