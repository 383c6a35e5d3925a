import type { Document } from './types.js';

/** A record's text under its title, if it has one. */
export function titled(text: string, title: unknown): Document {
  if (typeof title !== 'string' || !title.trim()) return { text };
  const headings = [{ start: 0, end: title.length, level: 0 }];
  return { text: text.startsWith(title) ? text : `${title}\n\n${text}`, headings };
}
