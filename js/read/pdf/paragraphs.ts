import type { Line } from './lines.js';
import { turnsOf } from './run.js';
import { breadthOf, startsEastAsian, startsUnspaced } from './scripts.js';
import { endsSentence, startsInLowerCase } from './sentences.js';
import { split } from './split.js';
import { Tally } from './tally.js';

/** One or more lines. Its font, size and place are those of `first`. */
export interface Paragraph {
  first: Line;
  lines: Line[];
  /** For telling what kind of paragraph it is; its words are not yet rejoined. */
  text: string;
  level?: number;
  masked: boolean;
}

export const isSameSize = (a: number, b: number) => Math.abs(a - b) < 0.06 * b;
const BULLET = /^(?:[•◦▪■●‣∙·*\p{Co}]|\[\d+\] )/u;

const SUBSECTION = /^\d+(?:\.\d+)+\.? \p{Lu}/u;

/** The usual distance between baselines, in ems, for each size of type. */
function leadingsOf(lines: Line[]): Map<number, number> {
  const steps = new Map<number, Tally<number>>();
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    if (above?.size !== line.size || breadthOf(above.text) < 25 || endsSentence(above.text)) return;
    const step = Math.round(((line.baseline - above.baseline) / line.size) * 20) / 20;
    if (step < 0.8 || step > 2.6) return;
    steps
      .set(line.size, steps.get(line.size) ?? new Tally())
      .get(line.size)
      ?.add(step);
  });
  return new Map([...steps].map(([size, tally]) => [size, tally.commonest ?? 0]));
}

/** A page's line numbers make one paragraph, however far apart they stand. */
const areNumbers = (above: Line, line: Line) =>
  above.page === line.page &&
  [above, line].every(({ isFurniture, text }) => isFurniture && /^\d+$/.test(text));

function standsBelow(above: Line, line: Line, leading: number): boolean {
  if (areNumbers(above, line)) return true;
  const step = (line.baseline - above.baseline) / line.size;
  return (
    above.page === line.page &&
    turnsOf(above) === turnsOf(line) &&
    above.isFurniture === line.isFurniture &&
    isSameSize(above.size, line.size) &&
    step > 0.5 &&
    step < Math.max(1.2 * leading, 1.4) &&
    line.left < above.right &&
    above.left < line.right
  );
}

/** Whether `line` starts a paragraph in a stack of lines that reach as far as `edge`. */
function startsParagraph(above: Line, line: Line, edge: number): boolean {
  if (BULLET.test(line.text)) return true;
  if (startsInLowerCase(line.text) && !endsSentence(above.text)) return false;
  // Chinese and Japanese lines break at any character, but take along a mark that may not start a line.
  const unbroken = startsUnspaced(line.text) ? 2 : line.text.search(/ |$/) + 1;
  const firstWord = unbroken / line.text.length;
  const room = edge - above.right - firstWord * (line.right - line.left);
  if (endsSentence(above.text)) return room > line.size || line.left - above.left > 0.7 * line.size;
  if (startsEastAsian(line.text) && room < line.size) return false;
  const changesFont = above.isUniform && line.isUniform && above.font !== line.font;
  return room > (changesFont ? 0 : 0.2 * (edge - line.left));
}

/** The paragraphs in lines that stand evenly one below the other. */
function splitStack(stack: Line[], bodySize: number): Line[][] {
  const edge = stack.reduce((most, { right }) => Math.max(most, right), -Infinity);
  const mayBeHeadings = stack.length <= 4;
  return split(stack, (above, line) => {
    if (areNumbers(above, line)) return false;
    if (mayBeHeadings && SUBSECTION.test(line.text)) return true;
    // A title's lines are short by design.
    if (mayBeHeadings && line.size > 1.3 * bodySize) return above.font !== line.font;
    return startsParagraph(above, line, edge);
  });
}

/** Groups lines, in reading order, into paragraphs that each stay in one column. */
export function paragraphsOf(lines: Line[], bodySize: number): Paragraph[] {
  const leadings = leadingsOf(lines);
  const leadingOf = ({ size }: Line) => leadings.get(size) ?? leadings.get(bodySize) ?? 1.25;
  return split(lines, (above, line) => !standsBelow(above, line, leadingOf(line)))
    .flatMap((stack) => splitStack(stack, bodySize))
    .map((group) => ({
      first: group[0] as Line,
      lines: group,
      text: group.map(({ text }) => text).join(' '),
      masked: group.some(({ isFurniture }) => isFurniture),
    }));
}
