// Manuscripts, bills and transcripts number their lines in the margin: each, or every fifth or tenth.
import { runWith, type Run } from './run.js';
import { breadthOf } from './scripts.js';
import { endsSentence } from './sentences.js';

const STEPS = [1, 5, 10];
const LEADING_NUMBER = /^\d{1,5}(?= |$)/;
/** Ems by which the numbers of a column may differ in their left edge, or else in their right. */
const ALIGNED = 0.3;

interface Label {
  value: number;
  number: Run;
  /** The run that it starts, which may hold the line's text too. */
  whole: Run;
}

function labelOf(whole: Run): Label | [] {
  const digits = LEADING_NUMBER.exec(whole.text)?.[0];
  if (!digits) return [];
  const number = runWith(whole, whole.glyphs.slice(0, digits.length));
  return number.text === digits ? { value: Number(digits), number, whole } : [];
}

const isAbove = (above: Run, { left, right, baseline, size }: Run, step: number) =>
  baseline - above.baseline > 0.7 * step * size &&
  Math.min(Math.abs(left - above.left), Math.abs(right - above.right)) < ALIGNED * size;

/** Numbers one under the other that count up by `step`. */
function columnsOf(downward: Label[], step: number): Label[][] {
  const columns: Label[][] = [];
  const endingIn = new Map<number, Label[]>();
  for (const label of downward.filter(({ value }) => value % step === 0)) {
    let column = endingIn.get(label.value - step);
    if (column && isAbove((column.at(-1) as Label).number, label.number, step)) {
      endingIn.delete(label.value - step);
      column.push(label);
    } else columns.push((column = [label]));
    if ((endingIn.get(label.value)?.length ?? 0) <= column.length)
      endingIn.set(label.value, column);
  }
  return columns.filter(({ length }) => length >= (step === 1 ? 3 : 2));
}

/** A list or a table has such a column too, but each of its numbers starts something new. */
function numbersLines(column: Label[], runs: Run[]): boolean {
  const own = new Set(column.map(({ whole }) => whole));
  const [first, last] = [column[0]?.number, column.at(-1)?.number] as [Run, Run];
  const beside = runs.filter(
    ({ baseline }) => baseline > first.baseline - 1 && baseline < last.baseline + 1,
  );
  const crossing = beside.filter(
    (run) => !own.has(run) && run.left < last.right && run.right > last.left,
  );
  if (crossing.length > column.length / 10) return false;
  const rows = column.map(({ number, whole }) => {
    const level = beside.filter(
      (run) => run !== whole && Math.abs(run.baseline - number.baseline) < 0.3 * number.size,
    );
    const rest = level.filter(({ left }) => left > number.right);
    const texts = (rest.length > 0 ? rest : level).map(({ text }) => text);
    const text = [whole.text.slice(number.text.length), ...texts].join(' ').trim();
    return {
      text,
      isSmall: level.length > 0 && level.every((run) => number.size < 0.8 * run.size),
    };
  });
  const runsOn = rows.filter(
    ({ text }, index) =>
      breadthOf(text) >= 30 &&
      /^[\p{Ll}\p{Lo}]/u.test(text) &&
      !endsSentence(rows[index - 1]?.text ?? ''),
  );
  const standsApart = rows.filter(({ text, isSmall }) => !text || isSmall);
  return runsOn.length >= rows.length / 4 || (rows.length >= 10 && standsApart.length >= 2);
}

/** The runs without the line numbers, and those. */
export function partLineNumbers(runs: Run[]): [text: Run[], numbers: Run[]] {
  const downward = runs.flatMap(labelOf).sort((a, b) => a.number.baseline - b.number.baseline);
  const labels = STEPS.flatMap((step) =>
    columnsOf(downward, step)
      // Two pages on a sheet, of two columns each, have no more. A table of figures has many.
      .sort((a, b) => b.length - a.length)
      .slice(0, 8)
      .filter((column) => column.length < 500 && numbersLines(column, runs))
      .flat(),
  );
  const numbers = new Map(labels.map(({ whole, number }) => [whole, number]));
  const text = runs.flatMap((run) => {
    const taken = numbers.get(run)?.glyphs.length;
    if (!taken) return run;
    return taken < run.glyphs.length ? runWith(run, run.glyphs.slice(taken)) : [];
  });
  return [text, [...numbers.values()]];
}
