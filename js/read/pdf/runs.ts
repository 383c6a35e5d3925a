// Groups runs into the lines of single columns and table cells.
import { turnsOf, type Run } from './run.js';

// Distances in ems.
/** Wider than most spaces in justified text; narrower than most gaps between cells and columns. */
const CELL_GAP = 1.8;
/** Accents, and a subscript under a superscript, step back by up to this much. */
const STEP_BACK = 2;
/** Superscripts and subscripts stay within this much of their line. */
const BASELINE_SHIFT = 0.6;

/** A section number or a bullet, which a tab may part from its text. */
const LABEL = /^(?:[\d.]{1,8}|\(?\w{1,3}[.)]|[^\p{L}\p{N}])$/u;

interface Group {
  runs: Run[];
  first: Run;
  last: Run;
  largest: Run;
}

function continues(run: Run, { first, last, largest }: Group): boolean {
  const em = Math.max(run.size, largest.size);
  const gap = (run.left - last.right) / em;
  const isLevel = Math.abs(run.baseline - largest.baseline) < BASELINE_SHIFT * em;
  const widestGap = last === first && LABEL.test(last.text) ? 3 * CELL_GAP : CELL_GAP;
  return turnsOf(run) === turnsOf(first) && isLevel && gap < widestGap && gap > -STEP_BACK;
}

function groupsOf(runs: Run[]): Group[] {
  const groups: Group[] = [];
  for (const run of runs) {
    const group = groups.at(-1);
    if (!run.text.trim()) continue;
    if (group && continues(run, group)) {
      group.runs.push(run);
      group.last = run;
      if (run.size > group.largest.size) group.largest = run;
    } else {
      groups.push({ runs: [run], first: run, last: run, largest: run });
    }
  }
  return groups;
}

/** Whether `row` is single words, spread out to end where the line above or below does. */
function isStretched(row: Group[], neighbour: Group | undefined): boolean {
  const end = row.at(-1)?.last;
  return (
    end !== undefined &&
    neighbour !== undefined &&
    Math.abs(neighbour.last.right - end.right) < 0.2 * end.size &&
    Math.abs(neighbour.last.baseline - end.baseline) < 2 * end.size &&
    neighbour.last.right - neighbour.first.left > 8 * end.size &&
    row.every(({ runs }) => runs.every(({ text }) => !text.includes(' ')))
  );
}

export function groupRuns(runs: Run[]): Run[][] {
  const rows: Group[][] = [];
  for (const group of groupsOf(runs)) {
    const row = rows.at(-1);
    if (row?.[0]?.largest.baseline === group.largest.baseline) row.push(group);
    else rows.push([group]);
  }
  // Justifying a narrow column can open gaps as wide as those of a table.
  return rows.flatMap((row, index) =>
    isStretched(row, rows[index - 1]?.at(-1)) || isStretched(row, rows[index + 1]?.[0])
      ? [row.flatMap((group) => group.runs)]
      : row.map((group) => group.runs),
  );
}
