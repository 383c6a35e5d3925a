import type { Span } from '../types.js';
import type { FileDocument } from './types.js';

/** Plain text stays as it is. Blank lines part its paragraphs. */
export function readText(text: string): FileDocument {
  const paragraphs: Span[] = [];
  for (const { 0: line, index: start } of text.matchAll(/\S[^\r\n]*/g)) {
    const end = start + line.trimEnd().length;
    const last = paragraphs.at(-1);
    const breaks = last && text.slice(last.end, start).match(/\r\n?|\n/g);
    if (last && breaks?.length === 1) last.end = end;
    else paragraphs.push({ start, end });
  }
  return { format: 'text', text, paragraphs };
}
