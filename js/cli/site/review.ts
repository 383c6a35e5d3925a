// The report of a dry run.
import type { Tag, TagReason } from 'keylight/collection';
import { printable } from '../terminal.js';
import { countOf } from '../wording.js';
import type { Proposal } from './proposals.js';

function explained({ mentions, inTitle, uses, similar }: TagReason): string {
  const clauses = [
    inTitle && 'in the title',
    mentions > 0 ? countOf(mentions, 'mention') : 'not mentioned',
    uses > 0 ? `tag of ${countOf(uses, 'page')}` : 'new to the site',
    similar > 0 && `${similar} like this one`,
  ];
  return clauses.filter(Boolean).join(', ');
}

const lineOf = ({ text, score, reason }: Tag, width: number) =>
  `  + ${text.padEnd(width)}  ${score.toFixed(2)}  ${reason ? explained(reason) : ''}`;

/** The file's name, and a line for each tag that it would gain. */
export function reviewOf({ page, added }: Proposal): string {
  const width = Math.max(...added.map(({ text }) => text.length));
  const lines = [page.path, ...added.map((tag) => lineOf(tag, width))];
  return `${lines.map(printable).join('\n')}\n`;
}
