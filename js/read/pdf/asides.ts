// Sets aside what is drawn among a page's lines, but would cut them if it were read there.
import { partLineNumbers } from './line-numbers.js';
import type { Run } from './run.js';
import { groupRuns } from './runs.js';
import { Tally } from './tally.js';

/** Characters. No header or watermark is longer. */
const LONGEST_FURNITURE = 400;
/** The share of a page's height, at its top and at its foot, that counts as margin. */
const MARGIN = 0.1;
/** The readings that Japanese prints beside a word. */
const KANA = /^[\p{scx=Hira}\p{scx=Kana} ]+$/u;

const lengthOf = (runs: Run[]) => runs.reduce((sum, { text }) => sum + text.length, 0);

function taggedFurniture(runs: Run[], height: number, bodySize: number): Run[] {
  const artifacts = runs.filter(({ artifact }) => artifact);
  if (artifacts.length === 0) return [];
  // Careless tools tag whole pages so.
  if (lengthOf(artifacts) > Math.max(LONGEST_FURNITURE, lengthOf(runs) / 2)) return [];
  // An artifact of no stated kind may also be a hyphen, a bullet or a text box.
  const standsOut = ({ artifact, baseline, size }: Run) =>
    artifact && (Math.abs(baseline / height - 0.5) > 0.5 - MARGIN || size > 3 * bodySize);
  return [
    ...artifacts.filter(({ artifact }) => artifact === 'pagination'),
    ...groupRuns(runs).flatMap((line) => (line.every(standsOut) ? line : [])),
  ];
}

export function partAsides(runs: Run[], height: number): [text: Run[], asides: Run[]] {
  const bodySize = Tally.of(runs, ({ size, text }) => [size, text.length]).commonest ?? 0;
  const isRuby = ({ size, text }: Run) => size < 0.62 * bodySize && KANA.test(text);
  const asides = new Set([...taggedFurniture(runs, height, bodySize), ...runs.filter(isRuby)]);
  const [text, numbers] = partLineNumbers(runs.filter((run) => !asides.has(run)));
  return [text, [...asides, ...numbers]];
}
