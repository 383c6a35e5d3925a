import type { Span } from 'keylight/worker';
import { singleLine } from '../wording.js';

const [BEFORE, AFTER] = [32, 40];

/** The words before a mention, the mention, and the words after it, within its paragraph. */
export function contextOf(text: string, { start, end }: Span): [string, string, string] {
  const paragraphBreak = /\n\s*\n/;
  const lead = text.slice(Math.max(0, start - BEFORE), start);
  const trail = text.slice(end, end + AFTER);
  let before = lead.split(paragraphBreak).at(-1) ?? '';
  let after = trail.split(paragraphBreak)[0] ?? '';
  if (before === lead && start > BEFORE) before = `…${before.replace(/^\S*\s+/, '')}`;
  if (after === trail && end + AFTER < text.length) after = `${after.replace(/\s+\S*$/, '')}…`;
  return [singleLine(before), singleLine(text.slice(start, end)), singleLine(after)];
}
