import type { Document } from 'keylight/worker';
import { h } from '../dom.js';
import { blockElement, blocksOf, type Block } from './blocks.js';
import { estimateHeight } from './cut.js';
import type { Mark } from './marks.js';
import { PASSAGE_LENGTH, type Passage } from './painter.js';

function passageOf(text: string, blocks: Block[]): Passage {
  const element = h('div', { class: 'passage' });
  const [start, end] = [blocks[0]?.start ?? 0, blocks.at(-1)?.end ?? 0];
  const draw = (marks: Mark[]) =>
    element.replaceChildren(...blocks.map((block) => blockElement(text, block, marks)));
  estimateHeight(element, text.slice(start, end));
  draw([]);
  return { element, start, end, draw };
}

/** Lays a document out for reading. */
export function showDocument(parent: HTMLElement, document: Document): Passage[] {
  const groups: Block[][] = [];
  for (const block of blocksOf(document)) {
    const group = groups.at(-1);
    if (group?.[0] && block.start - group[0].start < PASSAGE_LENGTH) group.push(block);
    else groups.push([block]);
  }
  const passages = groups.map((blocks) => passageOf(document.text, blocks));
  parent.replaceChildren(...passages.map(({ element }) => element));
  parent.classList.toggle('long', passages.length > 12);
  return passages;
}
