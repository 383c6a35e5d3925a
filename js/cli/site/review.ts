// The report of a dry run.
import type { Tag } from 'keylight/collection';
import { printable } from '../terminal.js';
import type { Proposal } from './proposals.js';

function lineOf({ text, score }: Tag, width: number): string {
  return `  + ${text.padEnd(width)}  ${score.toFixed(2)}`;
}

/** The file's name, and a line for each tag that it would gain. */
export function reviewOf({ page, added }: Proposal): string {
  const width = Math.max(...added.map(({ text }) => text.length));
  const lines = [page.path, ...added.map((tag) => lineOf(tag, width))];
  return `${lines.map(printable).join('\n')}\n`;
}
